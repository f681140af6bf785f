#include "rules/morale/free_shot.hpp"

#include "rules/morale/fire.hpp"

namespace halfbound::morale {
namespace {

Shot chosen_shot(const Board& board, const Attack& reply, const FreeShot& order) {
  const FreeShotChoices shots = free_shot_choices(board, reply);
  if (!order.has_turn()) return stronger(shots.as_it_stands(), shots.after_turning());
  return order.turn() ? shots.after_turning() : shots.as_it_stands();
}

}  // namespace

bool has_free_shot(const Board& board, const Attack& reply) {
  const Company& company = board.company(reply.company());
  const Company& target = board.company(reply.target());
  return can_fire_at(board, company, target) ||
         aim_after_turning(board, company, target).objection().empty();
}

FreeShotChoices free_shot_choices(const Board& board, const Attack& reply) {
  const Company& company = board.company(reply.company());
  const Company& target = board.company(reply.target());
  FreeShotChoices shots;
  *shots.mutable_as_it_stands() = aim_at_enemy(board, company, target);
  *shots.mutable_after_turning() = aim_after_turning(board, company, target);
  return shots;
}

Objection cannot_take_free_shot(const Board& board, const Attack& reply, const FreeShot& order) {
  return order.fire() ? objection_in(chosen_shot(board, reply, order)) : std::nullopt;
}

Next take_free_shot(Play& play, const Attack& reply, const FreeShot& order) {
  if (order.fire()) {
    return become(fire(play, play.company(reply.company()), play.company(reply.target()),
                       chosen_shot(play, reply, order), VOLLEY_KIND_FREE_SHOT));
  }
  Event event;
  event.mutable_free_shot_declined()->set_company(reply.company());
  play.tell(std::move(event));
  return Next::done();
}

}  // namespace halfbound::morale
