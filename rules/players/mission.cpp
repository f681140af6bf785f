#include "rules/players/mission.hpp"

#include <algorithm>

#include "rules/players/aims.hpp"

namespace halfbound::players {
namespace {

constexpr double kNever = 1000;
constexpr std::size_t kMostWatched = 4;
// The enemy's roads are watched at every so many cells, for so many cells back from the aim.
constexpr std::size_t kWatchedEvery = 7;
constexpr std::size_t kWatchedFor = 43;

/// What an aim needs and has been given, while units are being shared out.
struct AimDemand {
  std::shared_ptr<const Routes> routes;
  /// The enemy strength that is making for the aim.
  double threat = 0;
  double assigned = 0;
  int able_units = 0;
};

std::vector<AimDemand> claims_on(const Battlefield& field, std::span<const Aim> aims,
                                 const Forces& forces) {
  std::vector<AimDemand> claims;
  for (const Aim& aim : aims) claims.push_back({Routes::to(field, aim.goal, forces.costs)});
  for (const MissionUnit& enemy : forces.theirs) {
    const auto turns = [&enemy](const AimDemand& claim) { return turns_to(*claim.routes, enemy); };
    std::ranges::min_element(claims, {}, turns)->threat += enemy.strength;
  }
  return claims;
}

bool suits(const Aim& aim, const MissionUnit& unit) { return unit.able || aim.goal.feature == 0; }

/// How much good a unit would do at the aim, for the time that it would take to get there.
double usefulness(const Sharing& sharing, const Aim& aim, const AimDemand& claim,
                  const MissionUnit& unit, double turns, int time_left) {
  const double first =
      aim.wanted && suits(aim, unit) && claim.able_units < aim.takes ? sharing.taking : 0;
  const double support = (claim.threat + (aim.wanted ? sharing.wanted : sharing.kept)) /
                         ((sharing.filling * claim.assigned) + 1);
  return aim.weight * (first + support) / (1 + (sharing.distance * turns)) *
         (turns < time_left ? 1 : 0.05);
}

}  // namespace

double turns_to(const Routes& routes, const MissionUnit& marcher) {
  return marcher.delay + (routes.cost_from(marcher.at) / marcher.pace);
}

Point centre_of(const Battlefield& field, std::span<const MissionUnit> marchers) {
  if (marchers.empty()) return field.ground.size() * 0.5;
  Point sum;
  for (const MissionUnit& marcher : marchers) sum = sum + marcher.at;
  return sum * (1.0 / static_cast<double>(marchers.size()));
}

std::vector<const MissionUnit*> first_to_arrive(const Routes& routes,
                                                std::span<const MissionUnit> marchers,
                                                std::size_t count) {
  std::vector<std::pair<double, const MissionUnit*>> ranked;
  for (const MissionUnit& marcher : marchers)
    ranked.emplace_back(turns_to(routes, marcher), &marcher);
  std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
  std::vector<const MissionUnit*> first(std::min(ranked.size(), count));
  for (std::size_t i = 0; i < first.size(); ++i) first[i] = ranked[i].second;
  return first;
}

double soonest(const Battlefield& field, const Goal& goal, const MoveCosts& costs,
               std::span<const MissionUnit> marchers) {
  const auto routes = Routes::to(field, goal, costs);
  double least = kNever;
  for (const MissionUnit& marcher : marchers) least = std::min(least, turns_to(*routes, marcher));
  return least;
}

Mission::Mission(const KnownState& known, Side side, std::vector<Aim> aims, const Forces& forces,
                 const Sharing& sharing)
    : field_(known.field), forces_(forces), aims_(std::move(aims)) {
  const Battlefield& field = known.field;
  if (aims_.empty()) aims_.push_back(players::nearest_enemy(known, side, forces));
  if (aims_.size() > kMostAims) {
    std::ranges::stable_sort(
        aims_, {}, [&, centre = centre_of(field, forces.ours)](const Aim& aim) {
          return std::pair(!aim.wanted, length(where(field, aim.goal) - centre));
        });
    aims_.resize(kMostAims);
  }

  std::vector<AimDemand> claims = claims_on(field, aims_, forces);
  std::vector<double> enemy_turns;
  enemy_turns.reserve(aims_.size());
  for (const Aim& aim : aims_)
    enemy_turns.push_back(soonest(field, aim.goal, forces.costs, forces.theirs));
  // The unit that is nearest to any aim chooses first, which keeps choices steady as units move.
  std::vector<std::pair<std::vector<double>, const MissionUnit*>> units;
  for (const MissionUnit& unit : forces.ours) {
    auto& turns = units.emplace_back(std::vector<double>(), &unit).first;
    for (const AimDemand& claim : claims) turns.push_back(turns_to(*claim.routes, unit));
  }
  std::ranges::stable_sort(units, {},
                           [](const auto& unit) { return std::ranges::min(unit.first); });

  const int time_left = turns_left(known);
  // Each aim that is wanted will take time once it has been reached.
  const auto wanted = static_cast<double>(std::ranges::count(aims_, true, &Aim::wanted));
  const double time_to_march = time_left - ((1 + wanted) * sharing.storming);
  for (const auto& [turns, unit] : units) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < aims_.size(); ++i) {
      if (usefulness(sharing, aims_[i], claims[i], *unit, turns[i], time_left) >
          usefulness(sharing, aims_[best], claims[best], *unit, turns[best], time_left)) {
        best = i;
      }
    }
    claims[best].assigned += unit->strength;
    if (suits(aims_[best], *unit)) ++claims[best].able_units;
    const double spare = (aims_[best].wanted ? time_to_march : enemy_turns[best]) - turns[best];
    tasks_[unit->id] = {aims_[best], 1 / (1 + std::max(0.0, spare)), claims[best].threat, best};
  }
}

Point Mission::nearest_enemy(Point to) const {
  const auto nearest = std::ranges::min_element(forces_.theirs, {}, [to](const MissionUnit& enemy) {
    return dot(enemy.at - to, enemy.at - to);
  });
  return nearest == forces_.theirs.end() ? centre_of(field_, {}) : nearest->at;
}

const std::vector<Point>& Mission::approaches(const Task& task) const {
  const auto [kept, is_new] = approaches_.try_emplace(task.number);
  std::vector<Point>& points = kept->second;
  if (!is_new) return points;
  const Goal& goal = task.aim.goal;
  const auto routes = Routes::to(field_, goal, forces_.costs);
  for (const MissionUnit* enemy : first_to_arrive(*routes, forces_.theirs, kMostWatched)) {
    points.push_back(enemy->at);
    if (goal.is_exit()) continue;
    const Path trail = routes->trail_from(enemy->at);
    for (std::size_t back = kWatchedEvery; back < std::min(trail.size(), kWatchedFor);
         back += kWatchedEvery) {
      points.push_back(trail[trail.size() - back]);
    }
  }
  if (points.empty()) points.push_back(where(field_, goal));
  return points;
}

}  // namespace halfbound::players
