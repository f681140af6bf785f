#pragma once

#include "rules/players/mission.hpp"

namespace halfbound::players {

/// The cost of each turn's march by which a unit is ahead of its post: in the line, or in reserve.
struct Dressing {
  double line = 0;
  double reserve = 0;
};

/// The units that have one aim keep level with each other, so that none meets the enemy alone. The
/// rearmost quarter stay half a turn's march behind, until time is short.
class LineOfBattle {
 public:
  LineOfBattle(const Mission& mission, Dressing dressing);

  [[nodiscard]] bool in_reserve(UnitId unit) const;
  /// What it costs the unit to be at that point. Nothing, unless it is ahead of its post.
  [[nodiscard]] double cost(UnitId unit, Point at) const;

 private:
  struct Post {
    /// How far from the nearest enemy it is.
    double apart;
    double cost_of_each_inch;
    bool reserve;
  };

  [[nodiscard]] double from_the_enemy(Point at) const;

  const Mission& mission_;
  std::map<UnitId, Post> posts_;
};

}  // namespace halfbound::players
