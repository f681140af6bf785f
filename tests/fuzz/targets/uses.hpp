#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "rules/core/game.hpp"

// What a server goes on to do with something that it has taken.
namespace halfbound::fuzz {

/// A dozen orders by computer players. The bot is slow on a new table, so it may be left out.
void play_a_little(Game game, bool with_the_bot);

/// Reviews it, plays on from it and refights it. It may stop a game, but throws Finding if Protocol
/// Buffers finds a bad index, which in a release build it would not.
void use_as_a_server_would(const pb::Record& record, bool with_the_bot);

void require_good_indices(const std::exception& error);

}  // namespace halfbound::fuzz
