#pragma once

#include "rules/campaign/clerk.hpp"

// C6: what a battle leaves of those who fought it.
namespace halfbound::campaign {

/// With nothing to spare: a removed unit has lost all, and has no stress. Throws Refused if the
/// unit could not be so.
pb::Condition checked(const pb::Theatre& theatre, const pb::CampaignUnit& unit,
                      pb::Condition condition);

/// Gives a battle that has no result one, and ends the turn if it was the last. Throws Refused.
void settle(Clerk& clerk, const pb::Settle& given, bool typed_in);

/// Settles those in which a side cannot fight, and ends the turn if there are no others.
void settle_walkovers(Clerk& clerk);

}  // namespace halfbound::campaign
