#include "server/campaigns/tables.hpp"

#include "rules/campaign/battlefield.hpp"
#include "rules/campaign/meetings.hpp"
#include "server/games/seating.hpp"
#include "server/games/umpiring.hpp"
#include "server/games/unattended.hpp"

namespace halfbound::server {
namespace {

struct Commander {
  /// Null for the computer.
  const MemberRow* member = nullptr;
  /// As the game numbers them.
  std::vector<UnitId> units;
};

/// People first, and those with the most units first among them.
std::vector<Commander> commanders_in(const Season& season, const pb::Engagement& battle,
                                     Side side) {
  const pb::Situation& situation = season.campaign.situation();
  std::vector<Commander> commanders;
  UnitId number = 0;
  for (const pb::CampaignUnit* unit : campaign::units_in(battle)) {
    ++number;
    const auto entry = std::ranges::find(situation.roster(), unit->id(),
                                         [](const auto& each) { return each.unit().id(); });
    if (campaign::side_in(battle, entry->faction()) != side) continue;
    const MemberRow* member =
        season.commander_of(*std::ranges::find(situation.forces(), entry->force(), &pb::Force::id));
    auto commander = std::ranges::find(commanders, member, &Commander::member);
    if (commander == commanders.end()) commander = commanders.insert(commanders.end(), {member});
    commander->units.push_back(number);
  }
  std::ranges::stable_sort(commanders, std::greater(), [](const Commander& commander) {
    return std::pair(commander.member != nullptr, commander.units.size());
  });
  return commanders;
}

void seat(SeatRow& seat, const Commander& commander) {
  seat.invitation.clear();
  if (commander.member == nullptr) {
    seat.computer = pb::COMPUTER_LEVEL_FULL;
  } else {
    seat.user = commander.member->user;
  }
}

/// The units of any for whom there is no seat stay with the commander-in-chief.
void seat_side(Draft& game, Side side, std::span<const Commander> commanders) {
  const SeatRow empty = game.seat(first_seat_of(side));
  seat(game.seat(empty.id), commanders.front());
  for (const Commander& commander :
       commanders.first(std::min<std::size_t>(commanders.size(), kMostSeatsASide)).subspan(1)) {
    SeatRow added = empty;
    added.id = game.row.seats.back().id + 1;
    seat(added, commander);
    game.row.seats.push_back(added);
    pb::Command command;
    *command.mutable_author() = author_of(empty, pb::AUTHOR_KIND_UNSPECIFIED);
    pb::HandOver& order = *command.mutable_order()->mutable_hand_over();
    order.set_to_seat(added.id);
    order.mutable_units()->Add(commander.units.begin(), commander.units.end());
    game.play(command);
  }
}

/// Whoever is asked first has been told already.
void send_for_its_players(Draft& game) {
  for (const SeatRow& each : game.row.seats) {
    if (each.user.id.empty() || each.computer != 0 ||
        std::ranges::count(game.notices, each.user.id, &persistence::OutboxRow::user) > 0)
      continue;
    game.notices.push_back(
        {each.user.id, game.row.id, persistence::Letter::kCampaign, game.now.utc_ms});
  }
}

std::shared_ptr<Draft> table_for(const Season& season, const pb::Engagement& battle,
                                 const std::string& dice_key) {
  const pb::Theatre& theatre = season.campaign.theatre();
  auto game = std::make_shared<Draft>(campaign::scenario_for(theatre, battle), dice_key, season.now,
                                      std::string());
  pb::CreateGame terms;
  terms.set_umpire(true);
  if (season.terms.shared()) terms.set_visibility(pb::VISIBILITY_CLUB);
  *terms.mutable_time_control() = season.terms.time_control();
  lay_table(*game, season.row.umpire, terms);
  game->row.entry.title = battle.title();
  game->row.entry.campaign = theatre.title();
  game->row.affiliation = {season.row.id, true};
  for (const Side side : {kAttacker, kDefender})
    seat_side(*game, side, commanders_in(season, battle, side));
  hold_at(*game, battle.venue());
  finish(*game, [](SeatId /*seat*/) { return false; });
  send_for_its_players(*game);
  return game;
}

void rule(Draft& game, pb::Ruling ruling, const char* reason) {
  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_UMPIRE);
  ruling.set_reason(reason);
  *command.mutable_ruling() = std::move(ruling);
  carry_out_ruling(game, command);
}

}  // namespace

void lay_tables(Season& season, campaign::BattleId after, const DiceKeys& dice_keys) {
  for (const pb::Engagement& battle : season.campaign.situation().battles()) {
    if (battle.id() <= after || battle.has_result()) continue;
    season.new_games.push_back(table_for(season, battle, dice_keys()));
    season.battles.push_back({battle.id(), battle.attacker(), season.new_games.back()->row.id,
                              false, season.row.umpire.id});
  }
}

void hold_at(Draft& game, pb::Venue venue) {
  if (game.game.over()) return;
  for (SeatRow& each : game.row.seats) {
    if (venue == pb::VENUE_COMPUTER) {
      each.computer = pb::COMPUTER_LEVEL_FULL;
    } else if (!each.user.id.empty()) {
      each.computer = 0;
    }
  }
  const bool paused = venue == pb::VENUE_TABLE;
  if (paused == game.ledger.paused()) return;
  pb::Ruling ruling;
  ruling.mutable_pause()->set_paused(paused);
  rule(game, ruling, paused ? "This battle is to be fought on the club's table." : "");
}

bool has_fallen_behind(const Season& season, const BattleRow& battle) {
  return !battle.over && (season.campaign.battle(battle.battle).has_result() ||
                          (battle.umpire != season.row.umpire.id && !season.row.umpire.id.empty()));
}

void bring_into_line(Draft& game, const Season& season, const BattleRow& battle) {
  if (game.game.over()) return;
  if (!season.row.umpire.id.empty() && !has_a_seat(game.row, season.row.umpire.id))
    game.row.umpire.user = season.row.umpire;
  const pb::Engagement& fought = season.campaign.battle(battle.battle);
  if (!fought.has_result()) return;
  const pb::Faction winner = fought.result().winner();
  pb::Ruling ruling;
  ruling.mutable_declare()->set_winner(
      winner == campaign::kNeither ? kNobody : campaign::side_in(fought, winner));
  rule(game, ruling, "The result and the losses have been entered in the campaign.");
}

}  // namespace halfbound::server
