#pragma once

#include <map>

#include "rules/morale/board.hpp"
#include "rules/players/mission.hpp"

namespace halfbound::morale::bot {

/// For each company of foot that must take a defended aim: its own place on a ring round the aim,
/// with a view of it. So an attack fans out, and brings all its muskets to bear.
std::map<UnitId, Point> firing_posts(const Board& board, Side side, const players::Mission& mission,
                                     double radius);

}  // namespace halfbound::morale::bot
