#pragma once

#include <functional>

#include "tests/support/scripted_game.hpp"

namespace halfbound::test {

/// What the full-strength bot answers for a side that is being asked.
pb::Order bots_order(const Game& game, Side side, std::uint64_t seed = 1);

/// The bot plays one side with fair dice, and the other gives default answers, until the condition
/// holds or the game ends. Returns the bot's orders.
std::vector<pb::Order> bot_plays(Game& game, Side side, const std::function<bool()>& until = {});

}  // namespace halfbound::test
