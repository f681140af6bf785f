#pragma once

#include <cstdint>

#include "rules/core/rule_set.hpp"

namespace halfbound::players {

/// Answers a prompt from what its side knows. The same three arguments give the same order.
using Player = pb::Order (*)(const Known& known, const pb::Prompt& prompt, std::uint64_t seed);

}  // namespace halfbound::players
