#pragma once

#include "rules/increments/board.hpp"

// A march is only a list of moves, sent as one order. It adds no rule.
namespace halfbound::increments {

Objection cannot_march(const Board& board, Side side, const March& march);

/// Turns a line drawn on the table into legal moves. Throws Refused for a senseless query.
MarchPlan plan_march(const Board& board, const MarchQuery& query);

/// Outlines to draw round a selected stand. They are a guide: a move is judged by `cannot_move`.
Reach reach_of(const Board& board, const Stand& stand);

}  // namespace halfbound::increments
