#include "rules/players/increments/objectives.hpp"

#include <algorithm>

#include "rules/increments/demolition.hpp"
#include "rules/increments/fire.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"
#include "rules/players/exit_aims.hpp"

namespace halfbound::increments::bot {
namespace {

using players::Forces;

constexpr Distance kGunRange = 36 * kInch;
constexpr std::size_t kMostTraced = 12;
// A bridge is given up when it has less than this chance of standing until a stand is over it.
constexpr double kFairChance = 0.2;

Forces forces_of(const Board& board, Side side) {
  const Point toward = objective_point(board);
  Forces forces{{}, {}, costs_on_foot(board)};
  for (const Stand& stand : board.stands()) {
    if (stand.side() == side && stand.presence() == PRESENCE_LEFT) ++forces.left;
    if (gone(stand) || (collapsed(stand) && stand.side() != side)) continue;
    (stand.side() == side ? forces.ours : forces.theirs)
        .push_back(marcher_of(board, stand, toward));
  }
  return forces;
}

/// Whether any of a side's stands would go over the bridge, on their way to its exit, or else to a
/// place, or else to the enemy.
bool needs_the_bridge(const Board& board, Side of, Side ours, const Forces& forces) {
  const auto& marchers = of == ours ? forces.ours : forces.theirs;
  std::vector<Goal> goals;
  if (const auto exit = players::exit_worth_taking(board.field, of)) goals.push_back(*exit);
  for (const pb::Place& place : board.progress.places()) {
    if (place.holder() != of && goals.size() < players::kMostAims)
      goals.push_back({place.feature()});
  }
  if (goals.empty())
    goals.push_back({0, players::centre_of(board.field, of == ours ? forces.theirs : forces.ours)});
  const Shape& bridge = board.ground.shape(board.setup.demolition().target());
  return std::ranges::any_of(goals, [&](const Goal& goal) {
    const auto routes = Routes::to(board.field, goal, forces.costs);
    const auto crosses = [&](const players::MissionUnit* marcher) {
      return std::ranges::any_of(routes->trail_from(marcher->at),
                                 [&bridge](Point at) { return bridge.contains(at); });
    };
    return std::ranges::any_of(players::first_to_arrive(*routes, marchers, kMostTraced), crosses);
  });
}

/// A demolition that wins nothing by itself is worth the trouble only if it cuts the enemy's road.
std::optional<players::Aim> demolition_aim(const KnownState& known, Side side,
                                           const Forces& forces) {
  const Board board(known);
  if (!board.setup.has_demolition() || target_is_down(board)) return std::nullopt;
  const Demolition& demolition = board.setup.demolition();
  const Goal target{demolition.target(), board.ground.size() * 0.5};
  const bool ours = demolition.side() == side;
  if (!demolition.battle_goes_on()) return players::Aim{target, ours};
  if (board.ground.shape(target.feature).kind() != pb::FEATURE_KIND_BRIDGE) return std::nullopt;
  const bool laid = board.view.charge_laid();
  if (!ours) {
    if (laid && needs_the_bridge(board, side, side, forces)) return players::Aim{target, true};
    return std::nullopt;
  }
  if (!needs_the_bridge(board, enemy_of(side), side, forces) ||
      (players::must_attack(known, side) && needs_the_bridge(board, side, side, forces))) {
    return std::nullopt;
  }
  return players::Aim{target, !laid};
}

}  // namespace

double pace_at_middle_roll(const Board& board, const Stand& stand) {
  return std::max(
      kInch, board.under_stress(stand, board.troop(stand).move) * board.settings.ti_middle_roll());
}

bool is_gun(const Troop& troop) {
  return troop.armour == 0 && (fires_indirectly(troop) || longest_range(troop) >= kGunRange);
}

MoveCosts costs_on_foot(const Board& board) {
  Troop foot;
  foot.move = board.settings.move_per_ti();
  return move_costs_of(board.settings, foot);
}

Point objective_point(const Board& board) {
  return where(board.field, {board.setup.demolition().target(), board.ground.size() * 0.5});
}

players::MissionUnit marcher_of(const Board& board, const Stand& stand, Point toward) {
  const bool needs_sappers = board.setup.has_demolition() && !target_is_down(board);
  const pb::Arrival& arrival = stand.arrival();
  players::MissionUnit marcher{stand.id(), middle_of(stand), pace_at_middle_roll(board, stand)};
  if (stand.presence() == PRESENCE_TO_DEPLOY) {
    marcher.at = players::middle_of_zone(board.field, stand.side());
  } else if (!on_table(stand)) {
    marcher.at = arrival.has_edge() ? board.ground.nearest_on_edge(arrival.edge(), toward)
                                    : point_of(arrival.entry());
    marcher.delay = std::max(0, arrival.turn() - board.progress.turn());
  }
  const Troop troop = board.troop(stand);
  marcher.strength = collapsed(stand) ? 0 : 1;
  marcher.able = !collapsed(stand) && !(needs_sappers ? troop.vehicle : is_gun(troop));
  return marcher;
}

players::Mission mission_for(const KnownState& known, Side side, const Minefields& minefields,
                             const players::Sharing& sharing) {
  const Board board(known);
  Forces forces = forces_of(board, side);
  forces.costs.mined = minefields.cells();
  std::vector<players::Aim> aims = players::victory_aims(known, side, forces);
  if (const auto aim = demolition_aim(known, side, forces)) aims.push_back(*aim);
  return {known, side, std::move(aims), forces, sharing};
}

const Shape* target_in_play(const Board& board, const players::Mission& mission) {
  if (!board.setup.has_demolition() || target_is_down(board)) return nullptr;
  const std::uint32_t target = board.setup.demolition().target();
  const auto is_at_it = [target](const players::Aim& aim) { return aim.goal.feature == target; };
  const bool matters = board.view.charge_laid() || !board.setup.demolition().battle_goes_on() ||
                       std::ranges::any_of(mission.aims(), is_at_it);
  return matters ? &board.ground.shape(target) : nullptr;
}

std::shared_ptr<const Routes> way_round_the_charge(const Board& board, const Stand& stand,
                                                   const Goal& goal, MoveCosts costs) {
  const Demolition& demolition = board.setup.demolition();
  const Shape& bridge = board.ground.shape(demolition.target());
  if (!board.view.charge_laid() || !demolition.battle_goes_on() ||
      bridge.kind() != pb::FEATURE_KIND_BRIDGE || goal.feature == bridge.id()) {
    return nullptr;
  }
  const Point at = middle_of(stand);
  const double to_cross =
      Routes::to(board.field, {bridge.id()}, costs)->cost_from(at) + length(bridge.points());
  const double this_half = board.ti_left(stand) * board.troop(stand).move;
  const double rolls = std::ceil((to_cross - this_half) / pace_at_middle_roll(board, stand));
  if (rolls <= 0 || std::pow(1 - (board.settings.charge_chance() / 100.0), rolls) > kFairChance)
    return nullptr;
  const TerrainGrid& grid = TerrainGrid::of(board.field);
  costs.shunned = grid.cells_touching(bridge);
  std::erase_if(costs.shunned,
                [&grid](int cell) { return !grid.kinds(cell).has(pb::FEATURE_KIND_RIVER); });
  auto detour = Routes::to(board.field, goal, costs);
  const Point table = board.ground.size();
  return detour->cost_from(at) < 2 * (table.x + table.y) ? detour : nullptr;
}

}  // namespace halfbound::increments::bot
