#pragma once

#include "rules/morale/board.hpp"

// Where a company may stand.
namespace halfbound::morale {

// These two are asked thousands of times in a search, so they put nothing into words.
const Company* company_under(const Board& board, const Company& company, const Box& box);
const Company* enemy_too_near(const Board& board, Side side, const Box& box);

/// Why not there, leaving aside how near the enemy is: the edge, a river, another company.
Objection no_room(const Board& board, const Company& company, const Stance& stance);

/// Why not there, all told. Where cavalry may go is a matter of how they got there, so not that.
Objection not_free(const Board& board, const Company& company, const Stance& stance);

/// M6: cavalry enter woods and towns only by road.
bool closed_to(const Company& company, Kinds ground);

/// G2: the stance if it is free, or else the nearest that is. Empty if there is none.
std::optional<Stance> make_room(const Board& board, const Company& company, const Stance& wanted);

/// G1: where a company at the edge comes on. Empty if the whole edge is blocked.
std::optional<Point> entry_point(const Board& board, const Company& company);

/// The first enemy that stops a box sliding `distance` with `gap` to spare, and how far it gets.
Run<Company> run_to_enemy(const Board& board, Side side, const Box& box, Point ahead,
                          double distance, double gap, UnitId except = 0);

/// The gap to aim for, so that rounding the place reached leaves a company no nearer than M6's.
inline double stopping_gap(const Board& board) { return board.settings.enemy_gap() + 0.5; }

}  // namespace halfbound::morale
