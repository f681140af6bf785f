#include "tests/server/simulation/checks.hpp"

namespace halfbound::test::simulation {

void Checks::run() {
  // An import may bring back the id of a game that has been deleted.
  std::erase_if(club_.games_as_asked, [this](const auto& asked) {
    const std::string& id = asked.first;
    if (std::ranges::count(club_.games, id, &pb::GameSummary::id) > 0) return false;
    known_.erase(id);
    std::erase_if(attackers_, [&id](const auto& each) { return each.first.starts_with(id); });
    return true;
  });
  std::set<std::string> due = club_.step.subjects;
  std::vector<const pb::GameSummary*> games;
  for (const pb::GameSummary& game : club_.games) {
    pb::GameSummary steady = game;
    steady.clear_clocks();
    const std::string now = steady.SerializeAsString();
    if (std::exchange(checked_[game.id()], now) == now && !club_.step.sweeping &&
        !club_.step.subjects.contains(game.id()) &&
        !club_.step.subjects.contains(game.campaign_id()))
      continue;
    games.push_back(&game);
    due.insert(game.campaign_id());
  }
  for (const std::string& id : club_.campaigns) {
    if (due.contains(id) || club_.step.sweeping || club_.step.may_resolve || !known_.contains(id))
      check_campaign(id);
  }
  for (const pb::GameSummary* game : games) check_game(*game);
  check_tabs();
}

void Checks::note_a_new_battle(const pb::GameSummary& game, bool by_courier) {
  const CampaignAsAsked& campaign = club_.campaigns_as_asked.at(game.campaign_id());
  GameAsAsked& asked = club_.games_as_asked[game.id()] = {};
  if (game.imported()) {
    asked.keeper = campaign.umpire;
  } else if (campaign.shared && !by_courier) {
    asked.visibility = pb::VISIBILITY_CLUB;
  }
}

void Checks::check_game(const pb::GameSummary& game) {
  INFO("game " << text_of(game));
  Reviews reviews;
  for (Person& person : club_.people) {
    if (!person.client) continue;
    pb::ServerMessage reply =
        person.client->ask(fmt::format("read_review {{ game_id: '{}' }}", game.id()));
    if (reply.has_review()) reviews[person.id] = std::move(*reply.mutable_review());
  }
  check_seats(game);
  check_sight(game, reviews);
  check_memoirs(game, reviews);
  check_who_is_awaited(game, reviews);
  forget_duties_that_have_passed(game.id());
  if (game.standing().has_result()) check_result(game, reviews.at(club_.administrator().id));
}

void Checks::check_campaign(const std::string& id) {
  INFO("campaign " << id);
  Rooms rooms;
  for (Person& person : club_.people) {
    if (auto room = person.client ? Club::room_for(person, id) : std::nullopt)
      rooms[person.id] = std::move(*room);
  }
  const pb::CampaignRoom& room = rooms.at(club_.administrator().id);
  for (const persistence::BattleRow& battle : club_.battles_of(id)) {
    const auto game = std::ranges::find(club_.games, battle.game, &pb::GameSummary::id);
    if (attackers_.emplace(battle.game + id, battle.attacker).second)
      note_a_new_battle(*game, room.post().by_courier());
    hearers_.erase(battle.game);
  }
  for (const auto& [user, hers] : rooms) {
    for (const pb::CampaignGame& link : hers.games()) hearers_[link.game_id()].insert(user);
  }
  check_letters(id, rooms);
  check_sight(id, rooms);
  check_nothing_was_done_unasked(id, rooms);
  check_who_is_awaited(id, rooms);
  forget_duties_that_have_passed(id);
  const auto umpires = rooms.find(club_.campaigns_as_asked.at(id).umpire);
  check_results(umpires == rooms.end() ? room : umpires->second);
}

}  // namespace halfbound::test::simulation
