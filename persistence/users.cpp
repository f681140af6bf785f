#include "persistence/users.hpp"

namespace halfbound::persistence {

void add_user(Database& database, const UserRow& user, std::string_view credential_hash,
              std::int64_t now_ms) {
  database.run("INSERT INTO users (id, name, created_ms) VALUES (?, ?, ?)", user.id, user.name,
               now_ms);
  database.run("INSERT INTO credentials (hash, user_id, created_ms) VALUES (?, ?, ?)",
               Blob{credential_hash}, user.id, now_ms);
}

void rename_user(Database& database, const UserRow& user) {
  database.run("UPDATE users SET name = ? WHERE id = ?", user.name, user.id);
}

std::optional<UserRow> user_with_credential(Database& database, std::string_view credential_hash) {
  Rows rows =
      database.query("SELECT id, name FROM credentials JOIN users ON id = user_id WHERE hash = ?",
                     Blob{credential_hash});
  if (!rows.next()) return std::nullopt;
  return UserRow{rows.bytes(0), rows.bytes(1)};
}

}  // namespace halfbound::persistence
