#pragma once

#include "rules/players/morale/situation.hpp"

namespace halfbound::morale::bot {

/// An order that answers the prompt, and what is to be said for it, in a sentence or two.
std::string reason_for(const BotSituation& situation, const pb::Prompt& prompt, const Order& order);

}  // namespace halfbound::morale::bot
