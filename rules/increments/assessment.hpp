#pragma once

#include "rules/increments/play.hpp"

// T1 and T2: damage assessment.
namespace halfbound::increments {

/// When so many half bounds have been counted, the one that is beginning included.
int assessment_chance(const Settings& settings, int halves);

void check_for_assessment(Play& play);

}  // namespace halfbound::increments
