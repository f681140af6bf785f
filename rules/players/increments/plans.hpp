#pragma once

#include "rules/players/bot_random.hpp"
#include "rules/players/expertise.hpp"
#include "rules/players/increments/situation.hpp"

namespace halfbound::increments::bot {

/// The first actions of the best plans for a stand's TI, the best first. There are none if doing
/// nothing is better.
std::vector<players::Candidate> next_actions(const BotSituation& situation,
                                             const StandChoices& choices,
                                             players::BotRandom& random, std::size_t most);

}  // namespace halfbound::increments::bot
