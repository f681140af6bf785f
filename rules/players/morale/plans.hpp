#pragma once

#include "rules/players/morale/situation.hpp"
#include "rules/players/whim.hpp"

namespace halfbound::morale::bot {

/// The first action of the best plan for a company's turn. Empty if it would rather do nothing.
std::optional<Order> next_action(const Situation& situation, const CompanyChoices& choices,
                                 players::Whim& whim);

}  // namespace halfbound::morale::bot
