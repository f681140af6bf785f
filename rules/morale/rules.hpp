#pragma once

#include "rules/core/rule_set.hpp"

namespace halfbound::morale {

/// Wally Simon's morale game.
const RuleSet& rules();

}  // namespace halfbound::morale
