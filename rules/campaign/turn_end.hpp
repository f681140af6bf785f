#pragma once

#include "rules/campaign/clerk.hpp"

// C9: holding places, scoring, and winning.
namespace halfbound::campaign {

/// Reinforcements come, and orders are asked for.
void begin_turn(Clerk& clerk, int turn);

/// Once all its battles are over. It begins the next, or ends the campaign.
void end_turn(Clerk& clerk);

/// `why` is a sentence.
void end_campaign(Clerk& clerk, Faction winner, const std::string& why);

}  // namespace halfbound::campaign
