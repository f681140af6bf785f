#pragma once

#include "rules/increments/way.hpp"
#include "rules/players/increments/minefields.hpp"

// What a Time Increment game's objectives ask of a bot.
namespace halfbound::increments::bot {

double pace_at_middle_roll(const Board& board, const Stand& stand);
/// Whether the troops are unarmoured, and can do their work from well back.
bool is_gun(const Troop& troop);

MoveCosts costs_on_foot(const Board& board);
/// The demolition's target, or else the middle of the table.
Point objective_point(const Board& board);
/// A stand that may enter anywhere along an edge is taken to do so nearest to `toward`.
players::MissionUnit marcher_of(const Board& board, const Stand& stand, Point toward);

players::Mission mission_for(const KnownState& known, Side side, const Minefields& minefields,
                             const players::Sharing& sharing);

/// The demolition's target, if the mission aims at it or a charge lies on it. Otherwise null.
const Shape* target_in_play(const Board& board, const players::Mission& mission);

/// Routes that shun the bridge, if the charge on it is likely to go off before the stand is over,
/// and there is another way. Otherwise null.
std::shared_ptr<const Routes> way_round_the_charge(const Board& board, const Stand& stand,
                                                   const Goal& goal, MoveCosts costs);

}  // namespace halfbound::increments::bot
