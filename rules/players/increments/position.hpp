#pragma once

#include "rules/players/position.hpp"

namespace halfbound::increments::bot {

players::Position position_of(const KnownState& known);

}  // namespace halfbound::increments::bot
