#pragma once

#include "server/campaigns/season.hpp"

// What people do to a campaign, and who may. Each of these throws Refused.
namespace halfbound::server {

void require_umpire(const CampaignRow& row, const User& user);

/// Nothing is done if it has been before. A turn that it resolves is not yet followed up.
void obey(Season& season, const User& user, const pb::SendCampaignCommand& request);

void arrange(Season& season, const User& user, const pb::ArrangeCampaign& request);
pb::CampaignTerms checked_terms(const pb::CampaignTerms& terms);

/// The faction that it is for, or neither if it is for an umpire.
pb::Faction faction_invited(const CampaignRow& row, const std::string& token);
/// The same user may repeat it.
void enlist(Season& season, const User& user, const std::string& token);

}  // namespace halfbound::server
