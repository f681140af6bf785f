#include <cmath>
#include <iostream>
#include <numeric>

#include "bench/analyst/parts.hpp"
#include "bench/battles.hpp"
#include "bench/in_parallel.hpp"
#include "rules/analysis/course.hpp"
#include "rules/players/match.hpp"

namespace halfbound::bench {
namespace {

constexpr int kPositionsOfAGame = 20;
constexpr int kRolloutsOfAPosition = 6;
constexpr double kYardstickRollouts = 200;

std::vector<pb::Step> bots_game(const pb::ScenarioFile& file, int number) {
  const RuleSetEntry& rule_set = rule_set_of(file.scenario());
  std::vector<pb::Step> steps;
  players::play_match(*rule_set.rules, file, {rule_set.player("bot"), rule_set.player("bot")},
                      {kAnalystSeed, static_cast<std::uint64_t>(number)},
                      [&steps](pb::Step step) { steps.push_back(std::move(step)); });
  return steps;
}

/// A position, and how it turned out in rollouts that the analysis knew nothing of.
struct Tested {
  double predicted = 0;
  double margin = 0;
  double by_the_network = 0;
  double mean = 0;
  double variance = 0;

  /// How much worse a Brier score the chance is to be expected to get than 200 rollouts would. It
  /// is the square of its error, less the square of theirs, each estimated without bias.
  [[nodiscard]] double excess(double chance) const {
    return std::pow(chance - mean, 2) - (variance / kRolloutsOfAPosition) -
           (variance / kYardstickRollouts);
  }
};

struct TestedGame {
  std::vector<Tested> positions;
  int mistakes = 0;
};

TestedGame test_a_game(int number) {
  const pb::ScenarioFile file = battle_numbered(number);
  const std::vector<pb::Step> steps = bots_game(file, number);
  const pb::Analysis analysis = analysis::analyse(steps);
  analysis::Rollouts rollouts(file.scenario(), {});
  players::BotRandom random(kAnalystSeed, number);
  TestedGame tested{{},
                    static_cast<int>(std::ranges::count(analysis.decisions(), pb::JUDGEMENT_MISTAKE,
                                                        &pb::KeyDecision::judgement))};
  Game game = game_for(steps.front());
  for (int i = 0; i < kPositionsOfAGame; ++i) {
    const auto last = static_cast<std::uint32_t>((i + random.share()) *
                                                 (analysis.steps_size() - 1) / kPositionsOfAGame);
    while (game.public_steps() <= last) game.replay(steps[game.stored_steps()]);
    const pb::StepChance& step = analysis.steps(static_cast<int>(last));
    Tested position{step.attacker_chance(), step.margin(),
                    players::attackers_chance(rollouts.expertise(), game)};
    double squares = 0;
    for (int n = 0; n < kRolloutsOfAPosition; ++n) {
      const double score =
          rollouts.play(game, (std::uint64_t{kAnalystSeed} * (number + 1)) + rollouts.played());
      position.mean += score / kRolloutsOfAPosition;
      squares += score * score;
    }
    position.variance = (squares - (kRolloutsOfAPosition * position.mean * position.mean)) /
                        (kRolloutsOfAPosition - 1);
    tested.positions.push_back(position);
  }
  return tested;
}

/// The mean of a value over some positions, and the 95% margin of that. Those of one game go
/// together.
struct Mean {
  Mean(std::span<const TestedGame> games, const auto& counts, const auto& value) {
    std::vector<std::pair<double, int>> by_game;
    for (const TestedGame& game : games) {
      auto& [sum, count] = by_game.emplace_back();
      for (const Tested& position : game.positions) {
        if (!counts(position)) continue;
        sum += value(position);
        ++count;
      }
      mean += sum;
      positions += count;
    }
    mean /= positions;
    for (const auto& [sum, count] : by_game) margin += std::pow(sum - (count * mean), 2);
    margin = 1.96 * std::sqrt(margin) / positions;
  }

  double mean = 0;
  double margin = 0;
  int positions = 0;
};

}  // namespace

std::vector<std::string> measure_chances(int games) {
  const std::vector<TestedGame> tested = in_parallel(games, test_a_game);
  std::vector<std::string> misses;
  std::cout
      << "| Predicted | Positions | Mean chance | Won | 95% margin |\n|---|--:|--:|--:|--:|\n";
  for (int tenth = 0; tenth < 10; ++tenth) {
    const auto in_it = [tenth](const Tested& each) {
      return std::min(9, static_cast<int>(10 * each.predicted)) == tenth;
    };
    const Mean predicted(tested, in_it, [](const Tested& each) { return each.predicted; });
    const Mean off(tested, in_it, [](const Tested& each) { return each.mean - each.predicted; });
    std::cout << fmt::format("| {}–{}% | {} | {:.1f}% | {:.1f}% | {:.1f} |\n", 10 * tenth,
                             10 * (tenth + 1), off.positions, 100 * predicted.mean,
                             100 * (predicted.mean + off.mean), 100 * off.margin);
    if (!(std::abs(off.mean) <= 0.05))
      misses.push_back(fmt::format("tenth {} is within 5 points", tenth + 1));
  }
  const auto any = [](const Tested& /*each*/) { return true; };
  const Mean excess(tested, any, [](const Tested& each) { return each.excess(each.predicted); });
  const Mean alone(tested, any,
                   [](const Tested& each) { return each.excess(each.by_the_network); });
  const Mean stated(tested, any,
                    [](const Tested& each) { return std::pow(each.margin / 1.96, 2); });
  int mistakes = 0;
  for (const TestedGame& game : tested) mistakes += game.mistakes;
  std::cout << fmt::format(
      "\nBrier score above that of 200 rollouts: {:.4f} ± {:.4f}; the network alone, {:.4f}; as "
      "the "
      "stated margins would have it, {:.4f}\nMistakes named in {} games: {}\n",
      excess.mean, excess.margin, alone.mean, stated.mean, games, mistakes);
  if (excess.mean > 0.015) misses.emplace_back("the Brier score is within 0.015");
  return misses;
}

// A lean is the same for a roll and for its other outcomes, so it cannot bias luck, and is left
// out.
std::vector<std::string> measure_luck(int games) {
  const std::vector<double> lucks = in_parallel(games, [](int number) {
    const std::vector<pb::Step> steps = bots_game(battle_numbered(number), number);
    double luck = 0;
    for (const analysis::Moment& moment :
         analysis::course_of(steps, std::vector<analysis::Lean>(steps.size()), [] {}))
      luck += moment.luck();
    return luck;
  });
  double mean = 0;
  double square = 0;
  for (const double luck : lucks) {
    mean += luck / games;
    square += luck * luck / games;
  }
  const double margin = 1.96 * std::sqrt((square - (mean * mean)) / games);
  std::cout << fmt::format("The attacker's mean luck in {} games: {:+.1f} ± {:.1f} points\n", games,
                           100 * mean, 100 * margin);
  if (std::abs(mean) > margin) return {"luck averages to nothing"};
  return {};
}

std::vector<std::string> measure_speed(int games) {
  const ScenarioSet shipped = ScenarioSet::shipped();
  std::vector<std::string> misses;
  std::cout << fmt::format("| CPU time, {} games | Mean | Longest |\n|---|--:|--:|\n", games);
  for (const ScenarioSet::Entry& entry : shipped.entries()) {
    const std::vector<double> seconds = in_parallel(games, [&entry](int number) {
      const std::vector<pb::Step> steps = bots_game(entry.file, number);
      const double began = thread_ms();
      analysis::analyse(steps);
      return (thread_ms() - began) / 1000;
    });
    std::cout << fmt::format("| `{}` | {:.1f} s | {:.1f} s |\n", entry.name(),
                             std::accumulate(seconds.begin(), seconds.end(), 0.0) / games,
                             std::ranges::max(seconds))
              << std::flush;
    if (entry.name() == "germantown" && std::ranges::max(seconds) >= 10)
      misses.emplace_back("a Germantown takes under 10 s");
  }
  return misses;
}

}  // namespace halfbound::bench
