#include "persistence/memoirs.hpp"

namespace halfbound::persistence {

void save_memoir(Database& database, std::string_view game, const MemoirRow& row) {
  database.run(
      "INSERT INTO memoirs VALUES (?1, nullif(?2, ''), iif(?2 = '', ?3, ''), ?4, ?5, ?6)"
      " ON CONFLICT (user_id, game_id) DO UPDATE SET text = ?5, written_ms = ?6"
      " ON CONFLICT DO NOTHING",
      game, row.writer.id, row.writer.name, row.side, row.text, row.written_ms);
}

void delete_memoir(Database& database, std::string_view game, std::int64_t written_ms) {
  database.run("DELETE FROM memoirs WHERE game_id = ? AND written_ms = ?", game, written_ms);
}

std::vector<MemoirRow> memoirs_of(Database& database, std::string_view game) {
  std::vector<MemoirRow> found;
  Rows rows = database.query(
      "SELECT user_id, ifnull(name, label), side, text, written_ms"
      " FROM memoirs LEFT JOIN users ON users.id = user_id"
      " WHERE game_id = ? ORDER BY memoirs.rowid",
      game);
  while (rows.next()) {
    found.push_back({UserRow{rows.bytes(0), rows.bytes(1)}, static_cast<int>(rows.integer(2)),
                     rows.bytes(3), rows.integer(4)});
  }
  return found;
}

std::int64_t bytes_of_memoirs_by(Database& database, std::string_view user) {
  Rows rows = database.query(
      "SELECT ifnull(sum(length(CAST(text AS BLOB))), 0) FROM memoirs WHERE user_id = ?", user);
  return rows.next() ? rows.integer(0) : 0;
}

}  // namespace halfbound::persistence
