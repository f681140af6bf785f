#pragma once

#include "halfbound/v1/analysis.pb.h"
#include "rules/core/game.hpp"

namespace halfbound::analysis {

/// What the expert would answer for a seat that is being asked; by default, the side's first such
/// seat. It depends only on what that seat knows.
pb::Advice advise(const Game& game, Side side, SeatId seat = 0);

}  // namespace halfbound::analysis
