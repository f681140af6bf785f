#pragma once

#include <algorithm>

#include "rules/players/bot_random.hpp"
#include "rules/players/expertise.hpp"

namespace halfbound::players {

/// Moves that end nearer to each other than this are much the same move.
inline constexpr double kSameSpot = 3 * kInch;

/// A plan that is worth this much less than the best is not put forward for a search.
inline constexpr double kWorthSearching = 2;

struct Shortlisting {
  std::size_t most = 1;
  /// For each that is wanted, only this many plans are checked.
  std::size_t most_checked = 0;
  /// What the best plan must be worth.
  double least = 0;
  /// Up to this much is added at random to each plan's value.
  double noise = 0;
};

/// The best legal plans, leaving out any that is `like` a better one. `order_for` gives a plan's
/// first order, or nothing if that is illegal.
template <class Plan>
std::vector<Candidate> shortlist(std::vector<Plan>& plans, const Shortlisting& terms,
                                 BotRandom& random, const auto& order_for) {
  for (Plan& plan : plans) plan.value += terms.noise * (random.share() - 0.5);
  std::ranges::stable_sort(plans, std::greater(), &Plan::value);
  plans.resize(std::min(plans.size(), terms.most * terms.most_checked));
  std::vector<const Plan*> chosen;
  std::vector<Candidate> best;
  for (const Plan& plan : plans) {
    const double least = best.empty() ? terms.least : best.front().worth - kWorthSearching;
    if (best.size() == terms.most || plan.value < least) break;
    if (std::ranges::any_of(chosen, [&plan](const Plan* other) { return plan.like(*other); }))
      continue;
    if (std::optional<pb::Order> order = order_for(plan)) {
      chosen.push_back(&plan);
      best.push_back({std::move(*order), plan.value});
    }
  }
  return best;
}

}  // namespace halfbound::players
