#pragma once

#include "rules/players/increments/situation.hpp"

namespace halfbound::increments::bot {

/// An order that answers the prompt, and what is to be said for it, in a sentence or two.
std::string reason_for(const BotSituation& situation, const pb::Prompt& prompt, const Order& order);

}  // namespace halfbound::increments::bot
