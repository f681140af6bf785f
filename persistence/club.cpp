#include "persistence/club.hpp"

namespace halfbound::persistence {

ClubRow read_club(Database& database) {
  Rows rows = database.query("SELECT by_invitation, invitation FROM club");
  if (!rows.next()) throw Damaged("the club's row is missing");
  return {rows.integer(0) != 0, rows.bytes(1)};
}

void save_club(Database& database, const ClubRow& club) {
  database.run("UPDATE club SET by_invitation = ?, invitation = ?", club.by_invitation,
               club.invitation);
}

std::int64_t note_start(Database& database, std::int64_t now_ms) {
  database.run(
      "UPDATE club SET down_ms = down_ms + iif(alive_ms = 0, 0, ?1 - alive_ms), alive_ms = ?1",
      now_ms);
  return database.integer("SELECT down_ms FROM club");
}

void note_alive(Database& database, std::int64_t now_ms) {
  database.run("UPDATE club SET alive_ms = ?1 WHERE alive_ms < ?1", now_ms);
}

}  // namespace halfbound::persistence
