#pragma once

#include "rules/morale/board.hpp"

namespace halfbound::morale {

/// Outlines to draw round a selected company. They are a guide: a move is judged by `cannot_move`.
Reach reach_of(const Board& board, const Company& company);

}  // namespace halfbound::morale
