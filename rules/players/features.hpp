#pragma once

#include "rules/players/position.hpp"

namespace halfbound::players {

inline constexpr std::size_t kFeaturesOfASide = 76;

/// What a network is shown of a position: the attacker's numbers, and then the defender's. A change
/// to them needs new weights, which `./run fit` makes.
using Features = std::array<std::array<float, kFeaturesOfASide>, 2>;

Features features_of(const KnownState& known, const Position& position);

}  // namespace halfbound::players
