#pragma once

#include "server/games/live_game.hpp"

namespace halfbound::server {

/// What the expert would answer to the prompt of the user's own seat. It changes nothing.
awaitable<pb::Advice> hint(LiveGame& game, const User& user, const pb::AskHint& request);

}  // namespace halfbound::server
