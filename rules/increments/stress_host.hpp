#pragma once

#include "rules/increments/play.hpp"

namespace halfbound::increments {

/// At the end of a bound: this game as the host of multiple stress.
void test_for_stress(Play& play);

}  // namespace halfbound::increments
