#pragma once

#include "persistence/database.hpp"

namespace halfbound::persistence {

struct UserRow {
  std::string id;
  std::string name;
};

void add_user(Database& database, const UserRow& user, std::string_view credential_hash,
              std::int64_t now_ms);
void rename_user(Database& database, const UserRow& user);
std::optional<UserRow> user_with_credential(Database& database, std::string_view credential_hash);

}  // namespace halfbound::persistence
