#pragma once

#include "server/archive/battle.hpp"

namespace halfbound::server {

/// Fills in PlayerRecord.battles. It analyses nothing, and reads no steps.
void add_played_battles(Database& database, const Account& reader, const std::string& player_id,
                        pb::PlayerRecord& record);

}  // namespace halfbound::server
