#pragma once

#include "rules/analysis/course.hpp"

namespace halfbound::analysis {

/// The attacker's chance after each step, with the network's jitter taken out. A chance is one of
/// winning if `bot` plays on, so an order that `bot` would have given can change it only by its
/// dice. This is a Kalman smoother, which takes that as its model and the network as a noisy
/// witness.
std::vector<double> smoothed_chances(std::span<const Moment> course);

}  // namespace halfbound::analysis
