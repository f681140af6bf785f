#pragma once

#include "rules/increments/play.hpp"

namespace halfbound::increments {

/// Throws Refused having changed nothing. A stand that is added gets `spare_id`.
void obey_umpire(Play& play, const Ruling& ruling, UnitId spare_id);

}  // namespace halfbound::increments
