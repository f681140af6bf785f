#pragma once

#include "rules/campaign/clerk.hpp"

namespace halfbound::campaign {

/// Any of the umpire's commands that neither begins, resolves nor settles. Throws Refused.
void carry_out_ruling(Clerk& clerk, const pb::CampaignCommand& command);

/// `what` goes on from "The umpire".
pb::Bulletin& tell_of_ruling(Clerk& clerk, const pb::CampaignCommand& command,
                             pb::Readership readers, Faction about, const std::string& what);

void send_dispatch(Clerk& clerk, const pb::SendDispatch& dispatch);

}  // namespace halfbound::campaign
