#pragma once

#include "rules/core/ground.hpp"

namespace halfbound::campaign {

/// C4: where a force that comes from that direction enters a table. It is the end of the road that
/// leaves most nearly that way, if one is within 45 degrees of it, and otherwise across country.
Point entry_towards(const pb::Terrain& table, Point way);

pb::Edge opposite(pb::Edge edge);

}  // namespace halfbound::campaign
