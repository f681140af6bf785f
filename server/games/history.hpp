#pragma once

#include <span>

#include "server/games/receipts.hpp"
#include "server/games/summary.hpp"

// What is made from a game's stored steps. It is all replay: no rule runs.
namespace halfbound::server {

struct LoadedGame {
  GameRow row;
  Game game;
  Receipts receipts;
  std::int64_t steps = 0;
};

/// Empty if there is no such game. Throws Broken or Damaged if its steps cannot be read.
std::optional<LoadedGame> load_game(persistence::Database& database, std::string_view id);

/// The scenario as the game began with it, whatever has become of its file since.
pb::Scenario scenario_of(persistence::Database& database, std::string_view id);

/// The steps of a pb::Watching, for one seat.
pb::Watching history_for(std::span<const std::string> payloads, const SeatRow& seat,
                         std::optional<std::uint32_t> seen_step);

}  // namespace halfbound::server
