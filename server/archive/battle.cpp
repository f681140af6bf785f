#include "server/archive/battle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/records/history.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

bool is_sealed_to(const GameRow& game, const User& user) {
  return game.campaign_link.sealed && campaign_side_of(game, user.id) != kNobody;
}

}  // namespace

GameRow visible_game(Database& database, std::string_view id, const Account& requester) {
  auto row = persistence::find_game(database, id);
  if (!row) throw no_such_game();
  require_access(*row, requester);
  return std::move(*row);
}

StoredBattle read_battle(Database& database, std::string_view id, const Account& requester) {
  StoredBattle battle;
  // So that a game cannot end, or be deleted, between the reading of its row and of its steps.
  database.read_snapshot([&] {
    battle = {visible_game(database, id, requester), steps_of(database, id),
              persistence::annotations_for(database, id, requester.id)};
    battle.memoirs = persistence::memoirs_of(database, id);
  });
  if (battle.row.stints.empty()) battle.row.stints = stints_in(battle.row, battle.steps);
  battle.sealed = is_sealed_to(battle.row, requester);
  return battle;
}

std::vector<pb::Eyes> eyes_allowed(const GameRow& game, const User& user) {
  if ((game.entry.outcome != 0 && !is_sealed_to(game, user)) || is_umpire(game, user.id))
    return {pb::EYES_ALL, pb::EYES_ATTACKER, pb::EYES_DEFENDER, pb::EYES_ONLOOKER};
  std::vector<pb::Eyes> allowed;
  for (const Side side : {kAttacker, kDefender}) {
    const auto is_hers = [&](const SeatRow& seat) {
      return seat.side == side && !user.id.empty() && seat.user.id == user.id;
    };
    if (std::ranges::any_of(game.seats, is_hers) || campaign_side_of(game, user.id) == side)
      allowed.push_back(side == kAttacker ? pb::EYES_ATTACKER : pb::EYES_DEFENDER);
  }
  allowed.push_back(pb::EYES_ONLOOKER);
  return allowed;
}

pb::Eyes eyes_granted(const GameRow& game, const User& user, pb::Eyes asked) {
  if (!pb::Eyes_IsValid(asked)) throw malformed("There is no such way to see a battle.");
  const std::vector<pb::Eyes> allowed = eyes_allowed(game, user);
  if (asked == pb::EYES_UNSPECIFIED) return allowed.front();
  if (std::ranges::count(allowed, asked) == 0)
    throw forbidden(
        fmt::format("Until the {}, a side's secrets are for its own players.",
                    game.campaign_link.sealed ? "campaign is closed" : "battle is over"));
  return asked;
}

}  // namespace halfbound::server
