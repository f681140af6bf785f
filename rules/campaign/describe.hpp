#pragma once

#include "rules/campaign/campaign.hpp"

namespace halfbound::campaign {

/// A campaign file in a few lines, so that its writer can see that it was read as meant.
std::string describe(const pb::CampaignFile& file);

/// All that has happened, turn by turn, with both factions' secrets.
std::string chronicle_of(const Campaign& campaign);

}  // namespace halfbound::campaign
