#pragma once

#include "rules/morale/way.hpp"
#include "rules/players/bot_random.hpp"
#include "rules/players/mission.hpp"

// What a morale game's objectives ask of a bot.
namespace halfbound::morale::bot {

/// How far such a company moves in a turn.
double pace_of(const Settings& settings, const Troop& troop);

players::MissionUnit marcher_of(const Board& board, const Company& company);

/// Places in the woods where a hidden company might appear.
const std::vector<Point>& ambush_spots(const Battlefield& field);

players::Mission mission_for(const KnownState& known, Side side, const players::Sharing& sharing);

/// The block that each cache is in; or if the viewer does not know, one that it could be in.
std::vector<std::uint32_t> likely_blocks(const Board& board);

/// Hides one cache in each town and the rest anywhere, all at random.
HideCaches choose_hiding_places(const Board& board, players::BotRandom& random);

}  // namespace halfbound::morale::bot
