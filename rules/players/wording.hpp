#pragma once

#include "rules/players/mission.hpp"

// Words that the reasons of every rule set share.
namespace halfbound::players {

/// "Market Square"; "the north edge"; "the enemy"
std::string name_of(const Battlefield& field, const Goal& goal);

/// What a move does for a unit. The first that holds is the one that is told.
struct MoveGains {
  /// It ends in the place that it is to take or keep.
  bool arrives = false;
  /// The name of an enemy that it gains a shot at or a charge on, if any.
  std::string bears_on;
  bool safer = false;
  bool nearer = false;
  bool better_ground = false;
  bool in_reserve = false;
};

/// "into Market Square, to take it"; "back, out of the worst of the enemy's fire"
std::string purpose_of(const Battlefield& field, const Aim& aim, const MoveGains& gains);

}  // namespace halfbound::players
