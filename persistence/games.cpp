#include "persistence/games.hpp"

namespace halfbound::persistence {
namespace {

std::vector<SeatRow> seats_of(Database& database, std::string_view game) {
  std::vector<SeatRow> seats;
  Rows rows = database.query(
      "SELECT seat, side, user_id, name, invitation, computer, orders"
      " FROM seats LEFT JOIN users ON id = user_id WHERE game_id = ? ORDER BY seat",
      game);
  while (rows.next()) {
    seats.push_back({static_cast<std::uint32_t>(rows.integer(0)), static_cast<int>(rows.integer(1)),
                     UserRow{rows.bytes(2), rows.bytes(3)}, rows.bytes(4),
                     static_cast<int>(rows.integer(5)), rows.bytes(6)});
  }
  return seats;
}

/// `which` is the rest of the statement, and must be a constant.
template <class... Values>
std::vector<GameRow> games_where(Database& database, const char* which, const Values&... values) {
  std::vector<GameRow> games;
  Rows rows = database.query(
      std::string("SELECT id, scenario, dice_key, standing, updated_ms, due_ms, ledger, listed"
                  " FROM games ") +
          which,
      values...);
  while (rows.next()) {
    games.push_back({rows.bytes(0), rows.bytes(1), rows.bytes(2), rows.bytes(3), rows.integer(4),
                     seats_of(database, rows.bytes(0)), rows.integer(5), rows.bytes(6),
                     rows.integer(7) != 0});
  }
  return games;
}

}  // namespace

void add_game(Database& database, const GameRow& game) {
  database.run(
      "INSERT INTO games"
      " (id, scenario, dice_key, standing, created_ms, updated_ms, due_ms, ledger, listed)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?5, nullif(?6, 0), ?7, ?8)",
      game.id, game.scenario, Blob{game.dice_key}, Blob{game.standing}, game.updated_ms,
      game.due_ms, Blob{game.ledger}, game.listed);
  save_seats(database, game);
}

void save_standing(Database& database, const GameRow& game) {
  database.run(
      "UPDATE games SET standing = ?, updated_ms = ?, due_ms = nullif(?, 0), ledger = ?, listed = ?"
      " WHERE id = ?",
      Blob{game.standing}, game.updated_ms, game.due_ms, Blob{game.ledger}, game.listed, game.id);
}

void save_seats(Database& database, const GameRow& game) {
  database.run("DELETE FROM seats WHERE game_id = ?", game.id);
  for (const SeatRow& seat : game.seats) {
    database.run(
        "INSERT INTO seats (game_id, seat, side, user_id, invitation, computer, orders)"
        " VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), ?, ?)",
        game.id, seat.id, seat.side, seat.user.id, seat.invitation, seat.computer,
        Blob{seat.orders});
  }
}

void delete_game(Database& database, std::string_view id) {
  for (const char* sql :
       {"DELETE FROM chat WHERE game_id = ?", "DELETE FROM outbox WHERE game_id = ?",
        "DELETE FROM seats WHERE game_id = ?", "DELETE FROM steps WHERE stream = ?",
        "DELETE FROM games WHERE id = ?"}) {
    database.run(sql, id);
  }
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

std::vector<GameRow> listed_games(Database& database, int most) {
  return games_where(database, "WHERE listed ORDER BY updated_ms DESC LIMIT ?", most);
}

std::vector<GameRow> latest_games(Database& database, int most) {
  return games_where(database, "ORDER BY updated_ms DESC, rowid DESC LIMIT ?", most);
}

std::vector<Due> games_due(Database& database) {
  std::vector<Due> games;
  Rows rows = database.query("SELECT id, due_ms FROM games WHERE due_ms IS NOT NULL");
  while (rows.next()) games.push_back({rows.bytes(0), rows.integer(1)});
  return games;
}

std::vector<GameRow> all_games(Database& database) {
  return games_where(database, "ORDER BY rowid");
}

}  // namespace halfbound::persistence
