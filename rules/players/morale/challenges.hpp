#pragma once

#include "rules/players/expertise.hpp"
#include "rules/players/morale/situation.hpp"

// M17: making challenges, and choosing what to give up to the enemy's.
namespace halfbound::morale::bot {

/// A challenge that more fire could hardly improve, if there is one.
std::optional<Order> early_challenge(const BotSituation& situation, const OrdersChoices& choices);

/// Once the companies are done: the best challenges and the end of the half, the best first. The
/// odds that a challenge needs depend on the stock and the time that are left.
std::vector<players::Candidate> last_orders(const BotSituation& situation,
                                            const OrdersChoices& choices, std::size_t most);

/// The company that will be missed least.
Order choose_sacrifice(const BotSituation& situation, const GiveUpChoices& choices);

}  // namespace halfbound::morale::bot
