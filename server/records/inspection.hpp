#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "rules/core/game.hpp"

namespace halfbound::server {

/// Throws Refused unless the record is a whole game that replays, within the limits of one made
/// here. A file can hold anything, so nothing else may be done with its steps before this.
void inspect_record(const pb::Record& record);

/// Throws Refused unless play can go on from the game's table. `inspect_record` has made sure of
/// that only where a half begins, and at the end.
void require_playable(const Game& game);

}  // namespace halfbound::server
