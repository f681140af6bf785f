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
};

struct GameRow {
  std::string id;
  std::string scenario;
  std::string dice_key;
  /// Opaque.
  std::string standing;
  std::int64_t updated_ms = 0;
  std::vector<SeatRow> seats;
};

void add_game(Database& database, const GameRow& game);
void set_standing(Database& database, std::string_view game, std::string_view standing,
                  std::int64_t now_ms);
void fill_seat(Database& database, std::string_view game, std::uint32_t seat,
               std::string_view user);

std::optional<GameRow> find_game(Database& database, std::string_view id);
std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation);
/// Latest first.
std::vector<GameRow> games_of(Database& database, std::string_view user, int most);
/// Oldest first.
std::vector<GameRow> all_games(Database& database);

}  // namespace halfbound::persistence
