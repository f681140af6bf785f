#pragma once

#include "rules/analysis/leaning.hpp"
#include "rules/analysis/rollouts.hpp"

namespace halfbound::analysis {

enum class Origin : std::uint8_t {
  /// A ruling, a resignation, an undo, or what was taken back.
  kNoOrder,
  /// An order that `bot` would have given.
  kBot,
  kOther,
};

/// What is made of one stored step.
struct Moment {
  /// As SeenStep counts.
  std::uint32_t number = 0;
  bool is_public = false;
  bool undone = false;
  /// The half turn in which its order was given.
  int half = 0;
  Lean lean;
  /// The attacker's chance before it, as it was to be expected of its dice, and after it.
  double before = 0;
  double expected = 0;
  double after = 0;
  /// The variance of the chance over the step's dice.
  double variance = 0;
  Origin origin = Origin::kNoOrder;
  /// The side whose decision it was, if the expert would have decided otherwise.
  Side departed = kNobody;

  [[nodiscard]] double luck() const { return undone ? 0 : after - expected; }
};

/// The lean at each step, from rollouts of about `steps_to_spend` steps in all.
std::vector<Lean> leans_through(std::span<const pb::Step> steps, Rollouts& rollouts,
                                std::int64_t steps_to_spend);

/// Judges each step. `on_step` is called after each.
std::vector<Moment> course_of(std::span<const pb::Step> steps, std::span<const Lean> leans,
                              const std::function<void()>& on_step);

}  // namespace halfbound::analysis
