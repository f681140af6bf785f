#pragma once

#include "server/records/game_row.hpp"

// Who may have a battle analysed, or advised on. The computer's opinion rests on both sides'
// secrets, so it is only for those from whom none is kept. The caller has checked that the user may
// see the battle.
namespace halfbound::server {

bool may_analyse(const GameRow& game, const User& user);
/// Throws Refused, with the reason, unless `may_analyse`.
void require_may_analyse(const GameRow& game, const User& user);

/// Whether the battle is over, and was played here: all that the command line need ask.
bool can_be_analysed(const GameRow& game);
/// Throws Refused, with the reason, unless `can_be_analysed`.
void require_can_be_analysed(const GameRow& game);

}  // namespace halfbound::server
