#pragma once

#include "server/campaigns/season.hpp"
#include "server/games/hall.hpp"

// The games in which a campaign's battles are played.
namespace halfbound::server {

/// Makes one for each battle that has been joined since the season was read, with its commanders
/// seated and told.
void lay_tables(Season& season, campaign::BattleId after, const DiceKeys& dice_keys);

/// Hands a game to the computer, pauses it for the club's table, or gives it back to its players.
void hold_at(Draft& game, pb::Venue venue);

/// Whether a game that is not over must be ended, or given its campaign's umpire.
bool has_fallen_behind(const Season& season, const BattleRow& battle);
void bring_into_line(Draft& game, const Season& season, const BattleRow& battle);

}  // namespace halfbound::server
