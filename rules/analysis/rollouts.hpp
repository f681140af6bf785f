#pragma once

#include "rules/analysis/analysis.hpp"
#include "rules/players/expertise.hpp"

namespace halfbound::analysis {

/// Plays on from positions of one battle, with `bot` on both sides, and counts the work.
class Rollouts {
 public:
  /// `on_step` is called at each step of each rollout.
  Rollouts(const pb::Scenario& scenario, std::function<void()> on_step);

  /// The attacker's score at the end; or if `halves` more half turns begin first, his chance then.
  /// `lean` is added to the network's log-odds.
  double play(Game game, std::uint64_t seed, int halves = 1000, double lean = 0);

  [[nodiscard]] const players::Expertise& expertise() const { return expertise_; }
  [[nodiscard]] int played() const { return played_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }

 private:
  const players::Expertise& expertise_;
  players::Player bot_;
  std::function<void()> on_step_;
  int played_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace halfbound::analysis
