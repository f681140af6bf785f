#pragma once

#include "halfbound/core/v1/terrain.pb.h"
#include "rules/scenario/value.hpp"

namespace halfbound::scenario {

/// From the keys `table` and `terrain`. A campaign's is drawn on a "map".
pb::Terrain read_terrain(const Value& table, const Value& features,
                         std::string_view sheet = "table");

Point size_of(const pb::Terrain& terrain);

/// For terrain that has come from elsewhere than a scenario file.
bool is_within_limits(const pb::Terrain& terrain);

}  // namespace halfbound::scenario
