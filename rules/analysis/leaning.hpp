#pragma once

#include <span>
#include <vector>

// The network errs in much the same way from one half turn to the next. So a few rollouts from each
// correct it far better than they could judge any one position alone.
namespace halfbound::analysis {

/// A position that the computer has played on from.
struct Sounding {
  /// The network's judgement.
  double log_odds = 0;
  int rollouts = 0;
  /// The sum of the attacker's scores in them.
  double score = 0;
};

/// What to add to the network's log-odds, and the variance of that.
struct Lean {
  double by = 0;
  double variance = 0;
};

/// The likeliest lean at each sounding, in order of play, if the network's error is a random walk
/// that is drawn back toward 0.
std::vector<Lean> leans_at(std::span<const Sounding> soundings);

}  // namespace halfbound::analysis
