#pragma once

#include "rules/core/staff.hpp"

namespace halfbound::morale {

/// The commander-in-chief holds the card and the challenges, and hides the caches.
const Staff& staff();

}  // namespace halfbound::morale
