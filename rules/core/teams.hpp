#pragma once

#include "rules/core/referee.hpp"

// How a side's decisions are shared among its seats. All of it is judged from the open heap, since
// everyone sees who is being asked.
namespace halfbound {

using SeatId = std::uint32_t;

/// Each side's first commander-in-chief.
constexpr SeatId first_seat_of(Side side) { return side == kAttacker ? 1 : 2; }

SeatId chief_of(const pb::View& view, Side side);
/// Unit 0 is the commander-in-chief's.
SeatId commander_of(const pb::View& view, Side side, UnitId unit);

/// Those that may answer. None, if the side is asked for orders and all its seats have finished.
std::vector<SeatId> seats_to_ask(const Table& table, const pb::Question& question);

/// Whether the question breaks into a turn that is not the seat's own.
bool interrupts(const Table& table, const pb::Question& question, SeatId seat);

/// Why an answer that the rules allow is not this seat's to give.
Objection not_its_business(const Table& table, const pb::Question& question, const pb::Author& seat,
                           const pb::Order& order);
/// Closes the choices that are a team-mate's.
void narrow_prompt(const Table& table, SeatId seat, pb::Prompt& prompt);

/// If the order would end the half while a team-mate has more to do, ends the seat's part alone.
bool finish_part(const pb::Question& question, const pb::Author& seat, const pb::Order& order,
                 Referee& referee);

/// These throw Refused.
void require_chief(const Table& table, const pb::Author& seat, const char* to_do_what);
void hand_over(const pb::Author& seat, const pb::HandOver& order, Referee& referee);

}  // namespace halfbound
