#pragma once

#include <vector>

#include "persistence/users.hpp"

namespace halfbound::persistence {

/// A player's own account of a battle.
struct MemoirRow {
  /// An imported account's writer has a name and no id.
  UserRow writer;
  /// 0 for the umpire.
  int side = 0;
  std::string text;
  /// No two accounts of a game share it.
  std::int64_t written_ms = 0;
};

/// Adds the row, or replaces its writer's own. A row whose time another has is passed over.
void save_memoir(Database& database, std::string_view game, const MemoirRow& row);
void delete_memoir(Database& database, std::string_view game, std::int64_t written_ms);

/// In the order in which they were first written.
std::vector<MemoirRow> memoirs_of(Database& database, std::string_view game);
std::int64_t bytes_of_memoirs_by(Database& database, std::string_view user);

}  // namespace halfbound::persistence
