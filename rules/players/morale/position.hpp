#pragma once

#include "rules/players/position.hpp"

namespace halfbound::morale::bot {

players::Position position_of(const KnownState& known);

}  // namespace halfbound::morale::bot
