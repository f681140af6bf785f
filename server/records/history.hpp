#pragma once

#include <span>

#include "rules/core/undo_history.hpp"
#include "server/records/order_receipts.hpp"
#include "server/records/summary.hpp"

// What is made from a game's stored steps. It is all replay: no rule runs.
namespace halfbound::server {

inline constexpr std::uint32_t kMostSteps = 100'000;

struct LoadedGame {
  GameRow row;
  Game game;
  pb::Ledger ledger;
  OrderReceipts receipts;
  UndoHistory undo_history;
  /// The row's stints were worked out from the steps, since none are stored.
  bool stints_unsaved = false;
};

/// Throws BrokenInvariant if the bytes are not a step.
pb::Step parse_step(const std::string& payload);

/// Throws BrokenInvariant or Damaged if the steps cannot be read.
std::vector<pb::Step> steps_of(persistence::Database& database, std::string_view id);

/// Empty if there is no such game. Throws BrokenInvariant or Damaged if it cannot be read.
std::optional<LoadedGame> load_game(persistence::Database& database, std::string_view id);

/// The scenario as the game began with it, whatever has become of its file since.
pb::ScenarioFile file_of(persistence::Database& database, std::string_view id);

/// The table as it stood when that half was about to begin. Throws Refused if it never did.
pb::ScenarioFile file_from(std::span<const pb::Step> steps, int turn, Side phasing);

/// What a game begins from.
struct Opening {
  pb::ScenarioFile file;
  /// Present if it takes up another game in mid-play. See `Game::begin_at`.
  std::optional<Game> position;
};

/// As the game with that first step began.
Opening opening_in(const pb::Step& first);
/// Throws Refused if the battle has no such half or step, or nothing is left to play after it.
Opening opening_of_refight(std::span<const pb::Step> steps, const pb::Refight& from);

/// The game as it stood after that many stored steps. If `start` is no later than that, only the
/// steps since `start` are read.
Game game_after(persistence::Database& database, std::string_view id, std::uint32_t steps,
                const Game* start);

/// The game just after that public step. Throws Refused unless the umpire may rewind to it.
Game game_at_step(std::span<const pb::Step> steps, std::uint32_t number);

}  // namespace halfbound::server
