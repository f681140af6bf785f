#pragma once

#include "rules/players/mission.hpp"

// From a scenario's terms of victory to the places that a side must reach or keep.
namespace halfbound::players {

/// Null unless the points decide the battle.
const pb::Points* deciding_points(const KnownState& known);
int lead_of(const KnownState& known, Side side);
/// The turns until the turn limit, counting the present one.
int turns_left(const KnownState& known);
/// Whether the side must do something to win, as the score stands. If not, the enemy must.
bool must_attack(const KnownState& known, Side side);
/// How many more losses would break the side: at least 1, and large if it cannot break.
int losses_to_break(const Battlefield& field, Side side, Losses losses);
/// How many more units the side can lose before it has lost the battle. Large if it cannot break.
int losses_to_spare(const KnownState& known, Side side, Losses losses);

/// Of several goals, the one that our forces are best placed to take and keep.
Goal best_placed_goal(const Battlefield& field, std::span<const Goal> goals, const Forces& forces);
/// The places and the exit that the side needs for its own victory, and whatever best denies the
/// enemy's.
std::vector<Aim> victory_aims(const KnownState& known, Side side, const Forces& forces);
/// The aim of a side that has no other.
Aim nearest_enemy(const KnownState& known, Side side, const Forces& forces);

}  // namespace halfbound::players
