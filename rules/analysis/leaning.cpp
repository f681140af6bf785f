#include "rules/analysis/leaning.hpp"

#include <algorithm>

#include "rules/players/network.hpp"

namespace halfbound::analysis {
namespace {

// The variance of the network's error in log-odds, and the share of it that lasts a half turn.
constexpr double kErrorVariance = 0.5;
constexpr double kLasting = 0.88;
constexpr int kNewtonSteps = 24;

}  // namespace

std::vector<Lean> leans_at(std::span<const Sounding> soundings) {
  const std::size_t count = soundings.size();
  std::vector<Lean> leans(count);
  for (int round = 0; round < kNewtonSteps; ++round) {
    // A lean of over two standard deviations shows a battle unlike any that the network has seen.
    double variance = kErrorVariance;
    for (const Lean& lean : leans) variance = std::max(variance, lean.by * lean.by / 4);
    // The prior's precision matrix has only a diagonal, and `beside` on each side of it.
    const double precision = 1 / (variance * (1 - (kLasting * kLasting)));
    const double beside = -kLasting * precision;
    std::vector<double> diagonal(count);
    std::vector<double> sums(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Sounding& at = soundings[i];
      const double chance = players::chance_from(at.log_odds + leans[i].by);
      const double weight = at.rollouts * chance * (1 - chance);
      const int neighbours = (i > 0 ? 1 : 0) + (i + 1 < count ? 1 : 0);
      diagonal[i] = weight + (precision * (1 + ((neighbours - 1) * kLasting * kLasting)));
      sums[i] = (weight * leans[i].by) + at.score - (at.rollouts * chance);
    }
    // Eliminating from each end gives both the solution and the inverse's diagonal.
    std::vector<double> forward = diagonal;
    std::vector<double> backward = diagonal;
    for (std::size_t i = 1; i < count; ++i) {
      forward[i] -= beside * beside / forward[i - 1];
      sums[i] -= beside * sums[i - 1] / forward[i - 1];
      backward[count - 1 - i] -= beside * beside / backward[count - i];
    }
    double next = 0;
    for (std::size_t i = count; i-- > 0;) {
      next = (sums[i] - (beside * next)) / forward[i];
      // Far from the answer, a whole step of Newton's can overshoot.
      leans[i] = {leans[i].by + std::clamp(next - leans[i].by, -0.7, 0.7),
                  1 / (forward[i] + backward[i] - diagonal[i])};
    }
  }
  return leans;
}

}  // namespace halfbound::analysis
