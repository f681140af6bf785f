#include "persistence/games.hpp"

namespace halfbound::persistence {
namespace {

std::vector<SeatRow> seats_of(Database& database, std::string_view game) {
  std::vector<SeatRow> seats;
  Rows rows = database.query(
      "SELECT seat, side, user_id, name, invitation, computer"
      " FROM seats LEFT JOIN users ON id = user_id WHERE game_id = ? ORDER BY seat",
      game);
  while (rows.next()) {
    seats.push_back({static_cast<std::uint32_t>(rows.integer(0)), static_cast<int>(rows.integer(1)),
                     UserRow{rows.bytes(2), rows.bytes(3)}, rows.bytes(4),
                     static_cast<int>(rows.integer(5))});
  }
  return seats;
}

/// `which` is the rest of the statement, and must be a constant.
template <class... Values>
std::vector<GameRow> games_where(Database& database, const char* which, const Values&... values) {
  std::vector<GameRow> games;
  Rows rows = database.query(
      std::string("SELECT id, scenario, dice_key, standing, updated_ms, due_ms FROM games ") +
          which,
      values...);
  while (rows.next()) {
    games.push_back({rows.bytes(0), rows.bytes(1), rows.bytes(2), rows.bytes(3), rows.integer(4),
                     seats_of(database, rows.bytes(0)), rows.integer(5)});
  }
  return games;
}

std::optional<GameRow> only_one(std::vector<GameRow> games) {
  if (games.empty()) return std::nullopt;
  return std::move(games.front());
}

}  // namespace

void add_game(Database& database, const GameRow& game) {
  database.run(
      "INSERT INTO games (id, scenario, dice_key, standing, created_ms, updated_ms, due_ms)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?5, nullif(?6, 0))",
      game.id, game.scenario, Blob{game.dice_key}, Blob{game.standing}, game.updated_ms,
      game.due_ms);
  for (const SeatRow& seat : game.seats) {
    database.run(
        "INSERT INTO seats (game_id, seat, side, user_id, invitation, computer)"
        " VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), ?)",
        game.id, seat.id, seat.side, seat.user.id, seat.invitation, seat.computer);
  }
}

void save_standing(Database& database, const GameRow& game) {
  database.run("UPDATE games SET standing = ?, updated_ms = ?, due_ms = nullif(?, 0) WHERE id = ?",
               Blob{game.standing}, game.updated_ms, game.due_ms, game.id);
}

void save_seat(Database& database, std::string_view game, const SeatRow& seat) {
  database.run(
      "UPDATE seats SET user_id = nullif(?, ''), computer = ? WHERE game_id = ? AND seat = ?",
      seat.user.id, seat.computer, game, seat.id);
}

std::optional<GameRow> find_game(Database& database, std::string_view id) {
  return only_one(games_where(database, "WHERE id = ?", id));
}

std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation) {
  return only_one(games_where(
      database, "WHERE id = (SELECT game_id FROM seats WHERE invitation = ?)", invitation));
}

std::vector<GameRow> games_of(Database& database, std::string_view user, int most) {
  return games_where(database,
                     "WHERE id IN (SELECT game_id FROM seats WHERE user_id = ?)"
                     " ORDER BY updated_ms DESC, rowid DESC LIMIT ?",
                     user, most);
}

std::vector<std::string> games_due(Database& database) {
  std::vector<std::string> ids;
  Rows rows = database.query("SELECT id FROM games WHERE due_ms IS NOT NULL ORDER BY due_ms");
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

std::vector<GameRow> all_games(Database& database) {
  return games_where(database, "ORDER BY rowid");
}

}  // namespace halfbound::persistence
