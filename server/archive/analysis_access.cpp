#include "server/archive/analysis_access.hpp"

#include <algorithm>

#include "server/archive/battle.hpp"
#include "server/records/table_result.hpp"

namespace halfbound::server {
namespace {

/// A result that was typed in may follow play here, or stand in place of it.
bool was_played_here(const GameRow& game) {
  pb::Standing standing;
  if (!standing.ParseFromString(game.standing)) return false;
  if (!standing.result().has_typed_in()) return true;
  const auto gave_orders = [](const persistence::StintRow& stint) {
    return stint.seat != kNoSeat && stint.side != kNobody;
  };
  return !standing.result().typed_in().on_the_table() &&
         std::ranges::any_of(game.stints, gave_orders);
}

bool sees_every_secret(const GameRow& game, const User& user) {
  return eyes_allowed(game, user).front() == pb::EYES_ALL;
}

}  // namespace

bool can_be_analysed(const GameRow& game) {
  return game.entry.outcome != 0 && was_played_here(game);
}

void require_can_be_analysed(const GameRow& game) {
  if (game.entry.outcome == 0) throw forbidden("A battle can be analysed once it is over.");
  if (!was_played_here(game))
    throw forbidden("That battle's result was typed in, so there is no play to analyse.");
}

bool may_analyse(const GameRow& game, const User& user) {
  return can_be_analysed(game) && sees_every_secret(game, user);
}

void require_may_analyse(const GameRow& game, const User& user) {
  require_can_be_analysed(game);
  if (!sees_every_secret(game, user))
    throw forbidden("A campaign's battle can be analysed once the campaign is closed.");
}

}  // namespace halfbound::server
