#pragma once

#include "server/campaigns/season.hpp"
#include "server/games/hall.hpp"

// What happens in a campaign without anyone's doing.
namespace halfbound::server {

/// Applies the result of each game that has ended, if its battle has none yet. A result is thus
/// applied once, whenever and however often this is called.
void take_results(Season& season, Database& database);

/// For the forces that it commands, and that have no order from the umpire.
void give_the_computers_orders(Season& season);

/// If every person has given her orders, or the deadline has passed.
void resolve_if_due(Season& season);

}  // namespace halfbound::server
