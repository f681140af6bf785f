#pragma once

#include "halfbound/v1/protocol.pb.h"
#include "persistence/games.hpp"
#include "rules/core/game.hpp"

namespace halfbound::server {

using persistence::GameRow;
using persistence::SeatRow;

/// A serialised pb::Standing, for GameRow.
std::string standing_of(const Game& game);

/// The attacker's seat is 1 and the defender's 2. Nobody is in them.
GameRow new_game_row(const Game& game, std::string dice_key, std::int64_t now_ms);

bool has_a_seat(const GameRow& game, std::string_view user_id);
inline Side side_of(const SeatRow& seat) { return static_cast<Side>(seat.side); }
const SeatRow& seat_for(const GameRow& game, Side side);

/// Invitation links begin with `base_url`, and are shown only to the game's own players.
pb::GameSummary summary_of(const GameRow& game, std::string_view user_id,
                           std::string_view base_url);

}  // namespace halfbound::server
