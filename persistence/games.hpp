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
  /// Opaque.
  std::string orders;

  bool operator==(const SeatRow&) const = default;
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
  /// Opaque.
  std::string ledger;
  bool listed = false;
};

struct Due {
  std::string game;
  std::int64_t due_ms = 0;
};

void add_game(Database& database, const GameRow& game);
/// Writes all that can change, but the seats.
void save_standing(Database& database, const GameRow& game);
void save_seats(Database& database, const GameRow& game);
/// With its steps, chat and unsent notices.
void delete_game(Database& database, std::string_view id);

std::optional<GameRow> find_game(Database& database, std::string_view id);
std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation);
/// Latest first, for these three.
std::vector<GameRow> games_of(Database& database, std::string_view user, int most);
std::vector<GameRow> listed_games(Database& database, int most);
std::vector<GameRow> latest_games(Database& database, int most);
std::vector<Due> games_due(Database& database);
/// Oldest first.
std::vector<GameRow> all_games(Database& database);

}  // namespace halfbound::persistence
