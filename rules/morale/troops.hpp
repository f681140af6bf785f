#pragma once

#include "halfbound/morale/v1/events.pb.h"
#include "rules/core/basics.hpp"

namespace halfbound::morale {

// The morale game's messages are its vocabulary: Company, Order, Event and so on.
using namespace v1;

/// Figures in a company at full strength.
int full_strength(const Settings& settings, Troops troops);

/// M3.
int reaction_level(const Settings& settings, int men);

/// M25.
int melee_chips(const Settings& settings, const Company& company);

/// M6: one move.
Distance move_allowance(const Settings& settings, const Company& company);

/// What a company comes to when so many men return from limbo, or go there if negative.
Strength strength_after(const Settings& settings, const Company& company, int returning);

}  // namespace halfbound::morale
