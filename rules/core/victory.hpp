#pragma once

#include "rules/core/referee.hpp"

// The parts that a scenario's terms of victory are made of. They serve any rule set.
namespace halfbound {

/// At the end of a half turn, each place goes to a side that is alone in it.
void take_places(Referee& referee);

/// At the end of a turn. Places are judged before the turn limit.
void judge_turn(Referee& referee);

/// After anything that may have cost a unit. If both sides break at once, it is a draw.
void judge_losses(Referee& referee);

Side holder_of(const pb::Progress& progress, std::uint32_t feature);

}  // namespace halfbound
