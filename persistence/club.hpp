#pragma once

#include "persistence/database.hpp"

namespace halfbound::persistence {

struct ClubRow {
  bool by_invitation = false;
  std::string invitation;
};

ClubRow read_club(Database& database);
void save_club(Database& database, const ClubRow& club);

/// Counts the time since the server was last known to be up as down. Returns all that there has
/// been.
std::int64_t note_start(Database& database, std::int64_t now_ms);
void note_alive(Database& database, std::int64_t now_ms);

}  // namespace halfbound::persistence
