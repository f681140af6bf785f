#pragma once

#include "server/records/game_row.hpp"

// Who may see a game, and who may do what to it.
namespace halfbound::server {

inline Refused game_private() {
  return forbidden("That game is private, and you have no seat in it.");
}

/// The caller has checked that the user is a member of the club.
bool may_watch(const GameRow& game, const Account& user);
/// Throws Refused unless the user, who may be a stranger, may review the game.
void require_access(const GameRow& game, const Account& user);
/// Throws Refused if the game is a battle of a campaign that is not closed.
void require_unsealed(const GameRow& game);
bool may_describe(const GameRow& game, const Account& user);
bool may_delete(const GameRow& game, const pb::Ledger& ledger, const Account& user);
bool may_hand_over(const GameRow& game, const Account& user);
/// Whether the user has a seat in a game of her own against the computer, which no person has ever
/// played against her or been invited to. The caller checks that it is not over.
bool plays_only_the_computer(const GameRow& game, const User& user);

/// Throws Refused unless the seat is the user's.
const SeatRow& own_seat(const GameRow& game, const User& user, SeatId id);
/// Like `own_seat`, but the umpire may look through any player's seat, and answer for it.
const SeatRow& seat_open_to(const GameRow& game, const User& user, SeatId id);
/// The side whose secrets the seat shows: kNobody for the umpire's seat, or a spectator's 0. Throws
/// Refused unless the user may watch from there.
Side side_for(const GameRow& game, const Account& user, SeatId seat);
/// Whether the user may invite someone, or the computer, to an empty seat.
bool may_fill(const GameRow& game, const SeatRow& seat, std::string_view user_id);
/// Whether any member may take the seat.
bool is_open(const GameRow& game, const pb::Ledger& ledger, const SeatRow& seat);
/// Whether the user may free a player's seat or the umpire's. See pb::FreeSeat.
bool may_free(const GameRow& game, const pb::Standing& standing, const SeatRow& seat,
              const Account& user);

}  // namespace halfbound::server
