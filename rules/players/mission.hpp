#pragma once

#include <span>

#include "rules/core/routes.hpp"

// From a side's aims to a task for each unit. It serves any rule set.
namespace halfbound::players {

/// Somewhere that a side must get to, or keep the enemy from.
struct Aim {
  Goal goal;
  /// Someone must go there even if no enemy does.
  bool wanted = false;
  double weight = 1;
  /// How many units must go there, if it is wanted.
  int takes = 1;
};

/// A unit, as far as sharing out aims is concerned.
struct MissionUnit {
  UnitId id = 0;
  Point at;
  /// How far the unit goes in a turn.
  double pace = kInch;
  /// About 1 for an ordinary unit.
  double strength = 1;
  /// Turns before the unit can set off.
  double delay = 0;
  /// Whether the unit can do by itself what a wanted aim needs, such as search or lay a charge.
  bool able = true;
};

struct Forces {
  std::vector<MissionUnit> ours;
  std::vector<MissionUnit> theirs;
  /// The movement costs of ordinary troops.
  MoveCosts costs;
  /// How many of ours have left by the exit.
  int left = 0;
};

/// A scenario may have many more aims than this. The rest are taken up as these are settled.
inline constexpr std::size_t kMostAims = 8;

/// The middle of the table, if there are no units.
Point centre_of(const Battlefield& field, std::span<const MissionUnit> marchers);
double turns_to(const Routes& routes, const MissionUnit& marcher);
/// Up to `count` of the units, the soonest at the goal first.
std::vector<const MissionUnit*> first_to_arrive(const Routes& routes,
                                                std::span<const MissionUnit> marchers,
                                                std::size_t count);
/// How many turns the nearest of the units needs to get to the goal.
double soonest(const Battlefield& field, const Goal& goal, const MoveCosts& costs,
               std::span<const MissionUnit> marchers);

/// One unit's part in the mission.
struct Task {
  Aim aim;
  /// From 0 to 1: how little time there is to spare in getting there.
  double haste = 0;
  /// The enemy strength that is nearer to this aim than to any other.
  double opposition = 0;
  /// The aim's position in the mission's list.
  std::size_t number = 0;
};

/// How units are shared among the aims.
struct Sharing {
  /// The pull of an aim that is wanted and has too few to take it; and once it has enough.
  double taking = 6;
  double wanted = 0.3;
  /// The pull of an aim that need only be kept.
  double kept = 0.05;
  /// How much the strength that an aim has already been given weakens its pull.
  double filling = 1;
  /// How much each turn's march weakens an aim's pull.
  double distance = 1;
  /// The turns to allow for each aim that is wanted, once it has been reached.
  double storming = 0.5;
};

class Mission {
 public:
  /// With no aims, the mission is to close with the enemy.
  Mission(const KnownState& known, Side side, std::vector<Aim> aims, const Forces& forces,
          const Sharing& sharing);

  [[nodiscard]] const std::vector<Aim>& aims() const { return aims_; }
  [[nodiscard]] const Task& task_of(UnitId unit) const { return tasks_.at(unit); }
  [[nodiscard]] const Forces& forces() const { return forces_; }
  /// Where the nearest enemy is, or is to come on.
  [[nodiscard]] Point nearest_enemy(Point to) const;
  /// The enemies that are nearest to the task's aim, and points along their roads to it.
  [[nodiscard]] const std::vector<Point>& approaches(const Task& task) const;

 private:
  const Battlefield& field_;
  Forces forces_;
  std::vector<Aim> aims_;
  std::map<UnitId, Task> tasks_;
  mutable std::map<std::size_t, std::vector<Point>> approaches_;
};

}  // namespace halfbound::players
