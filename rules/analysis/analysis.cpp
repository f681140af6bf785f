#include "rules/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "rules/analysis/decisions.hpp"
#include "rules/analysis/smoothing.hpp"
#include "rules/registry.hpp"

namespace halfbound::analysis {
namespace {

constexpr std::size_t kMostKeyRolls = 5;
constexpr double kLeastKeyLuck = 0.03;
// The steps of rollouts for a battle of `kUsualUnits`. A step costs more in a larger one, which
// gets fewer; and a short battle gets only so many for each of its own.
constexpr double kUsualWork = 64'000;
constexpr double kUsualUnits = 16;
constexpr std::int64_t kWorkForEachStep = 250;
// The variance of the network's error in log-odds that is one position's alone.
constexpr double kPositionsVariance = 0.03;

std::int64_t work_for(std::span<const pb::Step> steps, const Game& start) {
  const double cost = rule_set_of(steps.front()).expertise->cost_of_a_step() *
                      std::max(1.0, players::units_in(start) / kUsualUnits);
  return std::min<std::int64_t>(kWorkForEachStep * std::ssize(steps),
                                std::llround(kUsualWork / cost));
}

/// Puts the smoothed chances in place of the network's. Each roll keeps its luck.
std::vector<Moment> smoothed(std::vector<Moment> course) {
  const std::vector<double> chances = smoothed_chances(course);
  for (std::size_t i = 0; i < course.size(); ++i) {
    course[i].expected += chances[i] - course[i].after;
    course[i].after = chances[i];
  }
  return course;
}

void add_steps(std::span<const Moment> course, pb::Analysis& analysis) {
  double luck = 0;
  double variance = 0;
  for (const Moment& moment : course) {
    luck += moment.luck();
    variance += moment.variance;
    analysis.set_luck(analysis.luck() + moment.luck());
    if (!moment.is_public) continue;
    pb::StepChance& step = *analysis.add_steps();
    step.set_step(moment.number);
    step.set_attacker_chance(moment.after);
    step.set_margin(static_cast<float>(1.96 * std::sqrt(moment.lean.variance + kPositionsVariance) *
                                       moment.after * (1 - moment.after)));
    step.set_luck(static_cast<float>(std::exchange(luck, 0)));
  }
  analysis.set_usual_luck(std::sqrt(variance));
}

void add_key_rolls(std::span<const Moment> course, pb::Analysis& analysis) {
  std::vector<Moment> lucky;
  std::ranges::copy_if(course, std::back_inserter(lucky), [](const Moment& moment) {
    return moment.is_public && std::abs(moment.luck()) >= kLeastKeyLuck;
  });
  std::ranges::stable_sort(lucky, std::greater(),
                           [](const Moment& moment) { return std::abs(moment.luck()); });
  for (const Moment& moment : std::span(lucky).first(std::min(lucky.size(), kMostKeyRolls))) {
    pb::KeyRoll& roll = *analysis.add_rolls();
    roll.set_step(moment.number);
    roll.set_expected(std::clamp(moment.expected, 0.0, 1.0));
    roll.set_after(moment.after);
  }
}

}  // namespace

std::uint32_t method() { return 1; }

pb::Analysis analyse(std::span<const pb::Step> steps, const OnProgress& on_progress) {
  Game start = game_for(steps.front());
  start.replay(steps.front());
  const std::int64_t work = work_for(steps, start);
  // Judging a step takes about as long as this many steps of a rollout.
  constexpr std::int64_t kJudging = 16;
  const auto all = static_cast<double>(work + (kJudging * std::ssize(steps)));
  std::int64_t done = 0;
  const auto advance = [&](std::int64_t by) {
    done += by;
    if (on_progress) on_progress(std::min(1.0, static_cast<double>(done) / all));
  };
  Rollouts rollouts(start.table().field().scenario, [&advance] { advance(1); });
  const std::vector<Lean> leans = leans_through(steps, rollouts, 2 * work / 5);
  const std::vector<Moment> course = course_of(steps, leans, [&advance] { advance(kJudging); });

  pb::Analysis analysis;
  const std::vector<Moment> told = smoothed(course);
  add_steps(told, analysis);
  add_key_rolls(told, analysis);
  for (pb::KeyDecision& decision : key_decisions(steps, course, rollouts, 3 * work / 5))
    *analysis.add_decisions() = std::move(decision);
  analysis.set_start(told.front().after);
  analysis.set_end(told.back().after);
  analysis.set_play(analysis.end() - analysis.start() - analysis.luck());
  analysis.set_rollouts(rollouts.played());
  advance(static_cast<std::int64_t>(all));
  return analysis;
}

}  // namespace halfbound::analysis
