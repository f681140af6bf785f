#pragma once

#include "rules/players/bot_random.hpp"
#include "rules/players/expertise.hpp"
#include "rules/players/morale/situation.hpp"

namespace halfbound::morale::bot {

/// The first actions of the best plans for a company's turn, the best first. There are none if
/// doing nothing is better.
std::vector<players::Candidate> next_actions(const BotSituation& situation,
                                             const CompanyChoices& choices,
                                             players::BotRandom& random, std::size_t most);

}  // namespace halfbound::morale::bot
