#include "rules/players/line_of_battle.hpp"

#include <algorithm>

namespace halfbound::players {
namespace {

constexpr std::size_t kLeastForALine = 3;
constexpr std::size_t kUnitsToOneInReserve = 4;
// In turns' march: how far the line may get ahead of its middle unit, and the reserve is behind it.
constexpr double kStepAhead = 0.5;
constexpr double kReserveBehind = 0.5;
// Further than this from the enemy, in turns' march, each unit makes its own pace.
constexpr double kOutOfTouch = 3;

}  // namespace

LineOfBattle::LineOfBattle(const Mission& mission, Dressing dressing) : mission_(mission) {
  if (dressing.line == 0 && dressing.reserve == 0) return;
  std::map<std::size_t, std::vector<std::pair<double, const MissionUnit*>>> by_aim;
  for (const MissionUnit& unit : mission.forces().ours) {
    const Task& task = mission.task_of(unit.id);
    if (unit.delay == 0 && !task.aim.goal.is_exit())
      by_aim[task.number].emplace_back(from_the_enemy(unit.at), &unit);
  }
  for (auto& [aim, units] : by_aim) {
    if (units.size() < kLeastForALine) continue;
    std::ranges::stable_sort(units, {}, [](const auto& each) { return each.first; });
    const std::size_t in_line = units.size() - (units.size() / kUnitsToOneInReserve);
    for (std::size_t i = 0; i < units.size(); ++i) {
      const MissionUnit& unit = *units[i].second;
      const bool reserve = i >= in_line;
      const double line = std::min(units[in_line / 2].first, kOutOfTouch * unit.pace);
      const double cost = (reserve ? dressing.reserve : dressing.line) *
                          (1 - mission.task_of(unit.id).haste) / unit.pace;
      posts_[unit.id] = {line + (unit.pace * (reserve ? kReserveBehind : -kStepAhead)), cost,
                         reserve};
    }
  }
}

double LineOfBattle::from_the_enemy(Point at) const {
  return length(mission_.nearest_enemy(at) - at);
}

bool LineOfBattle::in_reserve(UnitId unit) const {
  const auto post = posts_.find(unit);
  return post != posts_.end() && post->second.reserve;
}

double LineOfBattle::cost(UnitId unit, Point at) const {
  const auto post = posts_.find(unit);
  if (post == posts_.end()) return 0;
  return post->second.cost_of_each_inch * std::max(0.0, post->second.apart - from_the_enemy(at));
}

}  // namespace halfbound::players
