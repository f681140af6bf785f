#pragma once

#include <string>
#include <vector>

#include "rules/players/features.hpp"

namespace halfbound::bench {

/// The games from `kBattlesToFit` on are skirmishes.
inline constexpr int kBattlesToFit = 14'000;
inline constexpr int kGamesToFit = 26'000;

/// Some of the positions of one game, in order, and how it ended.
struct PlayedGame {
  int rule_set = 0;
  std::string scenario;
  std::vector<players::Features> positions;
  float score = 0;
};

/// Game `number` of the computer against itself. Now and then a side slips, so that the network
/// learns what a bad position is.
PlayedGame self_play(std::uint32_t number);

}  // namespace halfbound::bench
