#pragma once

#include "rules/morale/play.hpp"

// M25 to M27: chips, stakes and rounds.
namespace halfbound::morale {

Next run_melee(MeleeFrame& frame, Play& play);

/// The company must be in the melee.
int chips_left(const Board& board, UnitId company);
Objection cannot_stake(const Board& board, UnitId company, const Stake& stake);
void stake(Play& play, Side side, const Stake& stake);

}  // namespace halfbound::morale
