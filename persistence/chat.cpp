#include "persistence/chat.hpp"

#include <algorithm>

namespace halfbound::persistence {

void add_chat(Database& database, const ChatRow& line, int most) {
  database.run("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?, ?)", line.game, line.id, line.user.id,
               line.side, line.audience, line.text, line.sent_ms);
  // Each audience has its own allowance, so that what one side says crowds out nothing else.
  database.run(
      "DELETE FROM chat WHERE rowid IN (SELECT rowid FROM chat WHERE game_id = ? AND audience = ?"
      " ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
      line.game, line.audience, most);
}

std::vector<ChatRow> chat_for(Database& database, std::string_view game, int side, int most) {
  std::vector<ChatRow> lines;
  Rows rows = database.query(
      "SELECT chat.id, user_id, name, side, audience, text, sent_ms"
      " FROM chat JOIN users ON users.id = user_id WHERE game_id = ?1"
      " AND (audience IN (0, ?2) OR ?2 < 0) ORDER BY chat.rowid DESC LIMIT ?3",
      game, side, most);
  while (rows.next()) {
    lines.push_back({std::string(game), rows.bytes(0), UserRow{rows.bytes(1), rows.bytes(2)},
                     static_cast<int>(rows.integer(3)), static_cast<int>(rows.integer(4)),
                     rows.bytes(5), rows.integer(6)});
  }
  std::ranges::reverse(lines);
  return lines;
}

void delete_chat(Database& database, std::string_view game, std::string_view id) {
  database.run("DELETE FROM chat WHERE game_id = ?1 AND (?2 = '' OR id = ?2)", game, id);
}

}  // namespace halfbound::persistence
