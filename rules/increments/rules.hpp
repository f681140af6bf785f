#pragma once

#include "rules/core/rule_set.hpp"

namespace halfbound::increments {

/// Wally Simon's Time Increment game.
const RuleSet& rules();

}  // namespace halfbound::increments
