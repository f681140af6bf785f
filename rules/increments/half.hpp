#pragma once

#include "rules/increments/play.hpp"

// A half bound: the charge, the assessment, the TI, the tests, and then the active side's orders.
namespace halfbound::increments {

Next run_half(HalfFrame& frame, Play& play);
Next obey(Play& play, const Order& order);

}  // namespace halfbound::increments
