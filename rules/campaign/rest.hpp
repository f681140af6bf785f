#pragma once

#include "rules/campaign/clerk.hpp"

namespace halfbound::campaign {

/// C7: a force that has been attacked gets none.
void rest(Clerk& clerk, const pb::Force& force);

}  // namespace halfbound::campaign
