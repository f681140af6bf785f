#pragma once

#include "rules/morale/play.hpp"

// M11: the reaction test, and the free shot or advance that it may allow.
namespace halfbound::morale {

Odds odds_of(const Settings& settings, const Company& company, int lowered_by);

Next run_test(TestFrame& frame, Play& play);

/// Wakes every sleeping company. Called as each volley or melee ends.
void wake_the_camp(Play& play);

}  // namespace halfbound::morale
