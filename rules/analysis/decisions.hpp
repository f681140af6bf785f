#pragma once

#include "rules/analysis/course.hpp"

namespace halfbound::analysis {

/// Up to three decisions that mattered, the weightiest first. The network picks those to try, and
/// rollouts of about `steps_to_spend` steps in all say what each cost.
std::vector<pb::KeyDecision> key_decisions(std::span<const pb::Step> steps,
                                           std::span<const Moment> course, Rollouts& rollouts,
                                           std::int64_t steps_to_spend);

}  // namespace halfbound::analysis
