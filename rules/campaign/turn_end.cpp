#include "rules/campaign/turn_end.hpp"

#include <fmt/core.h>

#include "rules/campaign/retreats.hpp"

namespace halfbound::campaign {
namespace {

void take_places(Clerk& clerk) {
  for (const pb::MapPlace& place : clerk.theatre.places()) {
    for (const Faction faction : kFactions) {
      if (holder_of(clerk.progress, place.id()) == faction ||
          !clerk.stands_in(faction, place.id()) || clerk.stands_in(foe_of(faction), place.id()))
        continue;
      clerk.progress.set_holders(static_cast<int>(place.id()) - 1, faction);
      clerk
          .tell(pb::READERSHIP_ALL, pb::BULLETIN_KIND_PLACE_TAKEN, faction,
                fmt::format("The {} take {}.", clerk.name_of(faction), place.name()))
          .set_place(place.id());
    }
  }
}

int points_held(const Clerk& clerk, Faction faction) {
  int points = 0;
  for (const pb::MapPlace& place : clerk.theatre.places()) {
    if (holder_of(clerk.progress, place.id()) == faction) points += place.points();
  }
  return points;
}

void score(Clerk& clerk, Faction faction) {
  const int for_places = points_held(clerk, faction);
  int for_battles = 0;
  for (const pb::Engagement& battle : clerk.situation.battles()) {
    if (battle.result().winner() == faction && !battle.walkover())
      for_battles += clerk.settings.points_for_a_battle();
  }
  const int total =
      std::min(kHighestScore, clerk.progress.scores(index_of(faction)) + for_places + for_battles);
  clerk.progress.set_scores(index_of(faction), total);
  clerk
      .tell(pb::READERSHIP_ALL, pb::BULLETIN_KIND_SCORE, faction,
            fmt::format(
                "The {} score {} for places{}, and have {}.", clerk.name_of(faction), for_places,
                for_battles == 0 ? "" : fmt::format(" and {} for battles", for_battles), total))
      .set_score(total);
}

void judge_on_points(Clerk& clerk) {
  const auto standing = [&clerk](Faction faction) {
    int strength = 0;
    for (const pb::RosterEntry& entry : clerk.situation.roster()) {
      if (entry.faction() == faction && entry.force() != 0) strength += strength_of(entry.unit());
    }
    return std::array{clerk.progress.scores(index_of(faction)), points_held(clerk, faction),
                      strength};
  };
  const Faction winner = standing(kFirst) > standing(kSecond) ? kFirst : kSecond;
  const auto won = standing(winner);
  const auto lost = standing(foe_of(winner));
  std::string why = fmt::format("They have {} points to {}", won[0], lost[0]);
  if (won == lost) {
    why += ", and have not been bettered in anything";
  } else if (won[0] == lost[0]) {
    why += won[1] > lost[1] ? ", and hold the better places" : ", and the stronger army";
  }
  end_campaign(clerk, winner, why + '.');
}

}  // namespace

void begin_turn(Clerk& clerk, int turn) {
  clerk.progress.set_turn(turn);
  clerk.progress.set_phase(pb::CAMPAIGN_PHASE_ORDERS);
  for (pb::Force& force : *clerk.situation.mutable_forces()) {
    if (on_the_map(force) || force.arrives() > turn) continue;
    const bool barred = clerk.stands_in(foe_of(force.faction()), force.place());
    if (!barred) force.clear_arrives();
    clerk.tell_of(force, pb::BULLETIN_KIND_REINFORCEMENT,
                  fmt::format("{} {} {}.", force.name(),
                              barred ? "waits, because the enemy is in" : "comes to",
                              clerk.name_of(force.place())));
  }
}

void end_turn(Clerk& clerk) {
  leave_the_fields(clerk);
  take_places(clerk);
  for (const Faction faction : kFactions) score(clerk, faction);
  const auto has_an_army = [&clerk](Faction faction) {
    return std::ranges::count(clerk.situation.forces(), faction, &pb::Force::faction) > 0;
  };
  if (has_an_army(kFirst) != has_an_army(kSecond)) {
    const Faction winner = has_an_army(kFirst) ? kFirst : kSecond;
    end_campaign(clerk, winner,
                 fmt::format("The {} have no army left.", clerk.name_of(foe_of(winner))));
  } else if (clerk.progress.turn() >= clerk.theatre.turns()) {
    judge_on_points(clerk);
  } else {
    begin_turn(clerk, clerk.progress.turn() + 1);
  }
}

void end_campaign(Clerk& clerk, Faction winner, const std::string& why) {
  clerk.progress.set_phase(pb::CAMPAIGN_PHASE_OVER);
  clerk.progress.set_winner(winner);
  clerk.tell(pb::READERSHIP_ALL, pb::BULLETIN_KIND_END, winner,
             winner == kNeither
                 ? "The campaign is drawn. " + why
                 : fmt::format("The {} win the campaign. {}", clerk.name_of(winner), why));
}

}  // namespace halfbound::campaign
