#include "rules/players/aims.hpp"

#include <algorithm>

#include "rules/core/victory.hpp"
#include "rules/players/exit_aims.hpp"

namespace halfbound::players {
namespace {

constexpr int kNoLimit = 100;
// With no more turns left than this, a defender who is level on points goes out to win.
constexpr int kLastTurns = 3;

std::vector<Goal> goals_in(const google::protobuf::RepeatedField<std::uint32_t>& features) {
  std::vector<Goal> goals;
  for (const std::uint32_t feature : features) goals.push_back({feature});
  return goals;
}

/// The goals that the side holds, or all of them if it holds none.
std::vector<Goal> held_if_any(const KnownState& known, Side side, const std::vector<Goal>& goals) {
  std::vector<Goal> held;
  std::ranges::copy_if(goals, std::back_inserter(held), [&](const Goal& goal) {
    return holder_of(known.view.progress(), goal.feature) == side;
  });
  return held.empty() ? goals : held;
}

/// To win by a term, a side needs all of `all_of` and one of `any_of`. To deny it, the enemy needs
/// one of `all_of`, or all of `any_of`.
std::vector<Goal> goals_for(const KnownState& known, Side side, const pb::HoldPlaces& term,
                            const Forces& forces) {
  const bool ours = term.side() == side;
  std::vector<Goal> goals = goals_in(ours ? term.all_of() : term.any_of());
  const std::vector<Goal> choice = goals_in(ours ? term.any_of() : term.all_of());
  if (choice.empty()) return goals;
  if (!ours) goals.clear();
  goals.push_back(best_placed_goal(known.field, held_if_any(known, side, choice), forces));
  return goals;
}

std::vector<Aim> place_aims(const KnownState& known, Side side, const Forces& forces) {
  std::vector<Aim> aims;
  bool has_own_term = false;
  for (const pb::Victory& term : known.field.scenario.victory()) {
    const bool ours = term.hold_places().side() == side;
    if (!term.has_hold_places() || (ours && std::exchange(has_own_term, true))) continue;
    for (const Goal& goal : goals_for(known, side, term.hold_places(), forces)) {
      const auto same = [&goal](const Aim& aim) { return aim.goal.feature == goal.feature; };
      if (std::ranges::any_of(aims, same)) continue;
      const Side holder = holder_of(known.view.progress(), goal.feature);
      aims.push_back({goal, ours ? holder != side : holder == enemy_of(side)});
    }
  }
  return aims;
}

/// A side that is behind goes for every place. One that is ahead keeps what it has, and takes only
/// what it can get to first.
void add_scoring_places(const KnownState& known, Side side, const pb::Points& points,
                        const Forces& forces, std::vector<Aim>& aims) {
  int most = 1;
  for (const pb::PlacePoints& place : points.places()) most = std::max(most, place.points());
  for (const pb::PlacePoints& place : points.places()) {
    const Goal goal{place.feature()};
    const auto same = [&goal](const Aim& aim) { return aim.goal.feature == goal.feature; };
    if (place.points() == 0 || std::ranges::any_of(aims, same)) continue;
    const Side holder = holder_of(known.view.progress(), goal.feature);
    if (holder == enemy_of(side) && !must_attack(known, side) &&
        (aims.size() >= kMostAims || soonest(known.field, goal, forces.costs, forces.ours) >=
                                         soonest(known.field, goal, forces.costs, forces.theirs))) {
      continue;
    }
    aims.push_back({goal, holder != side, 0.5 + (0.5 * place.points() / most)});
  }
}

}  // namespace

const pb::Points* deciding_points(const KnownState& known) {
  const auto& terms = known.field.scenario.victory();
  const auto found = std::ranges::find_if(terms, &pb::Victory::has_points);
  const auto by_points = [](const pb::Victory& term) { return term.turn_limit().by_points(); };
  return found != terms.end() && std::ranges::any_of(terms, by_points) ? &found->points() : nullptr;
}

int lead_of(const KnownState& known, Side side) {
  const pb::RunningScore& score = known.view.progress().score();
  return (score.attacker() - score.defender()) * (side == kAttacker ? 1 : -1);
}

int turns_left(const KnownState& known) {
  int last = kNoLimit;
  for (const pb::Victory& term : known.field.scenario.victory()) {
    if (term.has_turn_limit()) last = std::min(last, term.turn_limit().turns());
  }
  return std::max(1, last - known.view.progress().turn() + 1);
}

bool must_attack(const KnownState& known, Side side) {
  if (deciding_points(known) != nullptr) {
    const int lead = lead_of(known, side);
    return lead < 0 || (lead == 0 && (side == kAttacker || turns_left(known) <= kLastTurns));
  }
  return std::ranges::none_of(known.field.scenario.victory(), [side](const pb::Victory& term) {
    return term.turn_limit().winner() == side;
  });
}

int losses_to_break(const Battlefield& field, Side side, Losses losses) {
  int breaks_at = kNoLimit + losses.lost;
  for (const pb::Victory& term : field.scenario.victory()) {
    if (term.has_break_point() && term.break_point().side() != enemy_of(side))
      breaks_at = std::min(breaks_at, ((losses.units * term.break_point().percent()) + 99) / 100);
  }
  return std::max(1, breaks_at - losses.lost);
}

int losses_to_spare(const KnownState& known, Side side, Losses losses) {
  const int to_spare = losses_to_break(known.field, side, losses) - 1;
  const pb::Points* points = deciding_points(known);
  if (points == nullptr || points->per_unit() == 0) return to_spare;
  return std::min(to_spare, std::max(1, std::abs(lead_of(known, side)) / points->per_unit()));
}

Goal best_placed_goal(const Battlefield& field, std::span<const Goal> goals, const Forces& forces) {
  const auto presence = [](const Routes& routes, std::span<const MissionUnit> marchers) {
    double sum = 0;
    for (const MissionUnit& marcher : marchers)
      sum += marcher.strength / (1 + turns_to(routes, marcher));
    return sum;
  };
  return std::ranges::max(
      goals.first(std::min(goals.size(), kMostAims)), {}, [&](const Goal& goal) {
        const auto routes = Routes::to(field, goal, forces.costs);
        return presence(*routes, forces.ours) - (presence(*routes, forces.theirs) / 2);
      });
}

std::vector<Aim> victory_aims(const KnownState& known, Side side, const Forces& forces) {
  std::vector<Aim> aims = place_aims(known, side, forces);
  std::ranges::copy(exit_aims(known, side, forces), std::back_inserter(aims));
  const pb::Points* points = deciding_points(known);
  if (points == nullptr) return aims;
  add_scoring_places(known, side, *points, forces, aims);
  // With no place left to take, only the enemy's losses can make up the score.
  if (must_attack(known, side) && std::ranges::none_of(aims, &Aim::wanted)) {
    aims.push_back(nearest_enemy(known, side, forces));
    aims.back().takes = static_cast<int>(forces.ours.size());
  }
  return aims;
}

Aim nearest_enemy(const KnownState& known, Side side, const Forces& forces) {
  const Point centre = centre_of(known.field, forces.ours);
  const auto nearest =
      std::ranges::min_element(forces.theirs, {}, [centre](const MissionUnit& enemy) {
        return (enemy.delay * enemy.pace) + length(enemy.at - centre);
      });
  const Point at = nearest == forces.theirs.end() ? centre_of(known.field, {}) : nearest->at;
  return {{0, at}, must_attack(known, side), must_attack(known, side) ? 1 : 0.3};
}

}  // namespace halfbound::players
