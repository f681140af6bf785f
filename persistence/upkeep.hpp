#pragma once

#include <string>
#include <vector>

#include "persistence/database.hpp"

namespace halfbound::persistence {

/// Makes one file that is the database as it stands, in place of any of that name. It is readable
/// by its owner alone, and is there whole and synced or not at all. Throws StoreError, which names
/// it.
void back_up(Database& database, const std::string& to);

/// What SQLite itself finds wrong with the file, a line for each.
std::vector<std::string> damage_in(Database& database);

}  // namespace halfbound::persistence
