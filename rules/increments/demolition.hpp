#pragma once

#include "rules/increments/play.hpp"

namespace halfbound::increments {

/// No hand on a screen can stop a base exactly against a wall.
inline constexpr Distance kTouching = kInch / 10;

/// To lay the charge, for the demolishing side; to lift it, for the other.
Action charge_action(const Board& board, const Stand& stand);
Objection cannot_handle_charge(const Board& board, const Stand& stand, Action action);
void handle_charge(Play& play, const Stand& stand);

/// As each half bound of the demolishing side begins. It may end the game.
void roll_for_charge(Play& play);

/// Ends the game if the demolishing side has neither infantry left nor a charge laid.
void judge_demolition(Play& play);

}  // namespace halfbound::increments
