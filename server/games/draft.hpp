#pragma once

#include <array>

#include "server/games/history.hpp"

namespace halfbound::server {

/// What an order would do, worked out on a copy of the game. Nobody hears of it until it is stored.
struct Draft {
  Game game;
  /// The order's own step, then those of the standing orders that it set off.
  std::vector<std::string> payloads;
  std::uint32_t public_step = 0;
  /// For the attacker and the defender. One with no steps must not be sent.
  std::array<pb::Update, 2> updates;

  pb::Update& update_for(Side side) { return updates.at(side == kAttacker ? 0 : 1); }
};

/// Throws Refused if the order is, and Broken if the rules fail.
Draft draft(const LoadedGame& loaded, const pb::Command& command, std::int64_t now_ms);

}  // namespace halfbound::server
