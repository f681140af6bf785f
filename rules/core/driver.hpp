#pragma once

#include "rules/core/referee.hpp"

namespace halfbound {

/// Does what the top frame wants, and runs the stack on until a frame asks or the game is over.
/// Leaves the questions in `pending`.
void drive(Next next, pb::Pending& pending, Referee& referee);

}  // namespace halfbound
