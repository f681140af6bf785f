#pragma once

#include "rules/scenario/reader.hpp"

namespace halfbound::morale {

/// The key `caches`.
void read_caches(const scenario::Value& value, pb::Scenario& scenario);
scenario::Words caches_in_words(const pb::Scenario& scenario);

}  // namespace halfbound::morale
