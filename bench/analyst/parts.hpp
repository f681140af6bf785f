#pragma once

#include <string>
#include <vector>

#include "rules/core/game.hpp"

namespace halfbound::bench {

/// Nothing was fitted or tuned on this seed, or on the pick-up battles that follow from it.
inline constexpr std::uint32_t kAnalystSeed = 17771004;

/// The shipped battles and pick-up battles, turn about.
pb::ScenarioFile battle_numbered(int number);

// Each prints its table, and returns the targets that it missed.
std::vector<std::string> measure_chances(int games);
std::vector<std::string> measure_luck(int games);
std::vector<std::string> measure_blunders(int cases);
std::vector<std::string> measure_speed(int games);

}  // namespace halfbound::bench
