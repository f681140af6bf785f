#include "rules/players/increments/reasons.hpp"

#include <fmt/format.h>

#include "rules/increments/fire.hpp"
#include "rules/players/increments/appraisal.hpp"
#include "rules/players/wording.hpp"

namespace halfbound::increments::bot {
namespace {

std::string reason_to_move(const BotSituation& situation, const Move& move) {
  const Board& board = situation.board;
  const Stand& stand = board.stand(move.stand());
  const Appraisal appraisal(situation, stand);
  const bool here = on_table(stand);
  const Point start = middle_of(stand);
  const Point end = point_of(*move.path().rbegin());
  const Point enemy = situation.mission.nearest_enemy(end);
  const auto is_in_place = [&](Point at) {
    const std::uint32_t place = appraisal.aim().goal.feature;
    return place != 0 && board.ground.shape(place).contains(at);
  };
  players::MoveGains gains{
      .arrives = is_in_place(end) && !(here && is_in_place(start)),
      .safer = here && appraisal.danger(end) < 0.7 * appraisal.danger(start),
      .nearer = !here || appraisal.progress(end) > appraisal.progress(start) + 0.1,
      .better_ground = here && situation.survey.footing(enemy, board.base(end)) >
                                   situation.survey.footing(enemy, board.base(start)),
      .in_reserve = here && situation.line.in_reserve(stand.id())};
  const Activity there = appraisal.best_activity(end, 1);
  const bool has_a_shot = here && appraisal.best_activity(start, 1).action == ACTION_FIRE;
  if (there.action == ACTION_FIRE && !has_a_shot) gains.bears_on = board.stand(there.target).name();
  return fmt::format("Move {} {}.", stand.name(),
                     players::purpose_of(board.field, appraisal.aim(), gains));
}

std::string reason_to_fire(const Board& board, const Fire& fire) {
  const Stand& target = board.stand(fire.target());
  return fmt::format(
      "Have {} fire on {} for {} TI. {}", board.stand(fire.stand()).name(), target.name(),
      fire.ti(),
      target.marked() ? fmt::format("It has {} LP already, and {} permanent ones would destroy it.",
                                    target.temporary_lp() + target.permanent_lp(),
                                    board.troop(target).destroyed_at)
                      : fmt::format("It will get a morale marker, and must spend {} TI on a test.",
                                    board.settings.test_cost()));
}

}  // namespace

std::string reason_for(const BotSituation& situation, const pb::Prompt& /*prompt*/,
                       const Order& order) {
  const Board& board = situation.board;
  const auto name = [&board](const auto& given) { return board.stand(given.stand()).name(); };
  switch (order.kind_case()) {
    case Order::kMove:
      return reason_to_move(situation, order.move());
    case Order::kFire:
      return reason_to_fire(board, order.fire());
    case Order::kAssault:
      return fmt::format("Have {} assault {}, which must then pass a test or give up its ground.",
                         name(order.assault()), board.stand(order.assault().target()).name());
    case Order::kReload:
      return fmt::format("Have {} reload, since it cannot fire until it does.",
                         name(order.reload()));
    case Order::kLayCharge:
      return fmt::format("Have {} lay the charge, while no enemy is near enough to stop it.",
                         name(order.lay_charge()));
    case Order::kLiftCharge:
      return fmt::format("Have {} lift the charge, which has a {}% chance of going off.",
                         name(order.lift_charge()), board.settings.charge_chance());
    case Order::kTryHouse:
      return fmt::format(
          "Try for {} in the place shown. It has a {}% chance of being there, where it would do "
          "most good.",
          name(order.try_house()), board.settings.house_chance());
    case Order::kLeave:
      return fmt::format("Take {} off the table, which counts toward victory.",
                         name(order.leave()));
    case Order::kClearMines:
      return fmt::format("Have {} clear the minefield, which is holding up the advance.",
                         name(order.clear_mines()));
    default:
      return "End the half. No stand that has TI left would be better for spending them.";
  }
}

}  // namespace halfbound::increments::bot
