#pragma once

#include "server/archive/battle.hpp"

namespace halfbound::cli {

/// What `halfbound analyse` prints without --json.
std::string analysis_in_words(const server::StoredBattle& battle, const pb::Analysis& made);

}  // namespace halfbound::cli
