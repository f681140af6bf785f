#include "rules/analysis/decisions.hpp"

#include <algorithm>
#include <cmath>

#include "rules/analysis/advice.hpp"
#include "rules/players/trial_dice.hpp"
#include "rules/registry.hpp"

namespace halfbound::analysis {
namespace {

constexpr std::size_t kMostTried = 4;
constexpr std::size_t kMostNamed = 3;
// An order joins a run only if it adds this much to what the run seems to have cost or gained.
constexpr double kWorthJoining = 0.004;
constexpr double kWorthTrying = 0.02;
constexpr double kWorthNaming = 0.03;
// A rollout is judged by the network once this many more half turns have begun.
constexpr int kHalvesAhead = 3;
constexpr int kLeastPairs = 8;
constexpr int kMostPairs = 300;
// In standard errors. It is more than 2, since several decisions are tried and with few rollouts.
constexpr double kSureBeyond = 2.6;
// Added to each margin, for the network's own error where a rollout stops.
constexpr double kNetworksError = 0.025;

/// Some of one side's orders in one half turn, as indexes of steps.
struct Run {
  std::size_t first = 0;
  std::size_t last = 0;
  Side side = kNobody;
  /// What the network says that they cost the side.
  double cost = 0;
};

double sign_of(Side side) { return side == kAttacker ? 1 : -1; }

/// For each half turn, the run of the side's orders that cost it most; or with a `sense` of -1,
/// that gained it most.
void add_runs(std::span<const Moment> course, Side side, double sense, std::vector<Run>& runs) {
  std::map<int, Run> best;
  Run run;
  for (std::size_t i = 0; i < course.size(); ++i) {
    const Moment& moment = course[i];
    if (moment.departed != side) continue;
    if (run.cost <= 0 || course[run.first].half != moment.half) run = {i, i, side};
    run.last = i;
    // What seems to follow from an order that `bot` would give is more often the network's error.
    const double trust = moment.origin == Origin::kBot ? 0.5 : 1;
    run.cost += (trust * sense * sign_of(side) * (moment.before - moment.expected)) - kWorthJoining;
    if (run.cost > best[moment.half].cost) best[moment.half] = run;
  }
  for (auto [half, each] : best) {
    // What seems to be a gain is more often the network's error than what seems to be a loss.
    each.cost *= sense > 0 ? 1 : 0.5;
    if (each.cost >= kWorthTrying) runs.push_back(each);
  }
}

std::vector<Run> runs_to_try(std::span<const Moment> course) {
  std::vector<Run> runs;
  for (const Side side : {kAttacker, kDefender}) {
    for (const double sense : {1, -1}) add_runs(course, side, sense, runs);
  }
  std::ranges::stable_sort(runs, std::greater(), &Run::cost);
  runs.resize(std::min(runs.size(), kMostTried));
  std::ranges::stable_sort(runs, {}, &Run::first);
  return runs;
}

class Trial {
 public:
  Trial(std::span<const pb::Step> steps, std::span<const Moment> course, const Run& run,
        const Game& before)
      : run_(run),
        before_(before),
        before_the_last_(before),
        last_(steps[run.last].command()),
        experts_(steps[run.first].command()),
        lean_(course[run.last].lean.by) {
    const pb::Author& author = experts_.author();
    decision_.set_step(course[run.first].number);
    decision_.set_last_step(course[run.last].number);
    decision_.set_side(run.side);
    *decision_.mutable_order() = experts_.order();
    *decision_.mutable_advice() = advise(before, author.side(), author.seat());
    *experts_.mutable_order() = decision_.advice().order();
    experts_.mutable_author()->set_kind(pb::AUTHOR_KIND_COMPUTER);
    experts_.clear_span();
    experts_.clear_followed();
    for (std::size_t i = run.first; i < run.last; ++i) {
      before_the_last_.replay(steps[i]);
      luck_ += course[i].luck();
    }
  }

  /// Empty if there is nothing to tell.
  std::optional<pb::KeyDecision> verdict(Rollouts& rollouts, std::int64_t steps_to_spend) && {
    if (decision_.order().SerializeAsString() == experts_.order().SerializeAsString() &&
        run_.first == run_.last)
      return std::nullopt;
    const std::int64_t enough = rollouts.steps() + steps_to_spend;
    double sum = 0;
    double squares = 0;
    int pairs = 0;
    for (; rollouts.steps() < enough && pairs < kMostPairs; ++pairs) {
      const std::uint64_t seed = rollouts.played();
      const double cost =
          sign_of(run_.side) * (outcome(rollouts, before_, experts_, seed) -
                                (outcome(rollouts, before_the_last_, last_, seed) - luck_));
      sum += cost;
      squares += cost * cost;
    }
    if (pairs < kLeastPairs) return std::nullopt;
    const double cost = sum / pairs;
    const double error = std::sqrt(std::max(0.0, (squares / pairs) - (cost * cost)) / (pairs - 1));
    decision_.set_cost(std::clamp(cost, -1.0, 1.0));
    decision_.set_margin((kSureBeyond * error) + kNetworksError);
    if (std::abs(cost) < kWorthNaming) return std::nullopt;
    if (std::abs(cost) > decision_.margin())
      decision_.set_judgement(cost > 0 ? pb::JUDGEMENT_MISTAKE : pb::JUDGEMENT_GOOD);
    return std::move(decision_);
  }

 private:
  double outcome(Rollouts& rollouts, Game game, const pb::Command& command,
                 std::uint64_t seed) const {
    const int until = half_number(before_.table().progress()) + kHalvesAhead;
    players::TrialDice dice(~seed);
    game.play(command, dice);
    const int halves = until - half_number(game.table().progress());
    return rollouts.play(std::move(game), seed, halves, lean_);
  }

  Run run_;
  Game before_;
  Game before_the_last_;
  const pb::Command& last_;
  pb::Command experts_;
  double lean_;
  /// The attacker's luck in the run, before its last order.
  double luck_ = 0;
  pb::KeyDecision decision_;
};

}  // namespace

std::vector<pb::KeyDecision> key_decisions(std::span<const pb::Step> steps,
                                           std::span<const Moment> course, Rollouts& rollouts,
                                           std::int64_t steps_to_spend) {
  const std::vector<Run> runs = runs_to_try(course);
  std::vector<pb::KeyDecision> decisions;
  Game game = game_for(steps.front());
  for (const Run& run : runs) {
    while (game.stored_steps() < run.first) game.replay(steps[game.stored_steps()]);
    try {
      auto decision =
          Trial(steps, course, run, game).verdict(rollouts, steps_to_spend / std::ssize(runs));
      if (decision) decisions.push_back(std::move(*decision));
    } catch (const Refused&) {
      // An order of an older revision of the rules cannot be tried again.
      continue;
    }
  }
  std::ranges::stable_sort(decisions, std::greater(), [](const pb::KeyDecision& each) {
    return std::pair(each.judgement() != pb::JUDGEMENT_UNSPECIFIED, std::abs(each.cost()));
  });
  decisions.resize(std::min(decisions.size(), kMostNamed));
  return decisions;
}

}  // namespace halfbound::analysis
