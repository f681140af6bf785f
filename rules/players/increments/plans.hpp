#pragma once

#include "rules/players/increments/situation.hpp"
#include "rules/players/whim.hpp"

namespace halfbound::increments::bot {

/// The first action of the best plan for a stand's TI. Empty if it would rather do nothing.
std::optional<Order> next_action(const Situation& situation, const StandChoices& choices,
                                 players::Whim& whim);

}  // namespace halfbound::increments::bot
