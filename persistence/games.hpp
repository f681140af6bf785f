#pragma once

#include <vector>

#include "persistence/users.hpp"

namespace halfbound::persistence {

struct SeatRow {
  std::uint32_t id = 0;
  int side = 0;
  /// Its id is empty while nobody has the seat.
  UserRow user;
  /// It is kept once spent, so that the link can say so.
  std::string invitation;
  /// The level at which the computer plays it, or 0.
  int computer = 0;
};

struct GameRow {
  std::string id;
  std::string scenario;
  std::string dice_key;
  /// Opaque.
  std::string standing;
  std::int64_t updated_ms = 0;
  std::vector<SeatRow> seats;
  /// When the server must next act in it unasked, or 0.
  std::int64_t due_ms = 0;
};

void add_game(Database& database, const GameRow& game);
/// Writes `standing`, `updated_ms` and `due_ms`.
void save_standing(Database& database, const GameRow& game);
/// Writes who plays the seat.
void save_seat(Database& database, std::string_view game, const SeatRow& seat);

std::optional<GameRow> find_game(Database& database, std::string_view id);
std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation);
/// Latest first.
std::vector<GameRow> games_of(Database& database, std::string_view user, int most);
/// The ids of those that have a `due_ms`, soonest first.
std::vector<std::string> games_due(Database& database);
/// Oldest first.
std::vector<GameRow> all_games(Database& database);

}  // namespace halfbound::persistence
