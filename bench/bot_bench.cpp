// Measures the bot against its targets, and prints the tables of docs/computer.md. It exits with 1
// if a target is missed. Its arguments are the shipped scenarios to measure; by default, all.
#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include "bench/battles.hpp"
#include "server/simulator/tally.hpp"

namespace {

using namespace halfbound;
using bench::thread_ms;
using simulator::Tally;

// The bot and the scenarios are never tuned on this seed.
constexpr std::uint64_t kSeed = 17771004;

class Bench {
 public:
  explicit Bench(std::vector<pb::ScenarioFile> files) : files_(std::move(files)) {}

  bool run() {
    fairness();
    strength();
    speed();
    for (const std::string& miss : misses_) std::cout << "\nMissed: " << miss << '\n';
    return misses_.empty();
  }

 private:
  /// Stress is harsh as its author wrote it.
  static bool has_targets(const pb::Scenario& scenario) {
    return !scenario.increments().settings().stress().multiple_stress();
  }

  static Tally play(const pb::ScenarioFile& file, const std::string& attacker,
                    const std::string& defender, int games) {
    const RuleSetEntry& rule_set = rule_set_of(file.scenario());
    Tally tally;
    simulator::play_series(
        {file, {rule_set.player(attacker), rule_set.player(defender)}, games, kSeed},
        [&tally](const simulator::Played& played) { tally.add(played); });
    return tally;
  }

  void expect(bool holds, const pb::Scenario& scenario, const std::string& target) {
    if (!holds && has_targets(scenario)) misses_.push_back(scenario.name() + ": " + target);
  }

  void fairness() {
    std::cout << "| Bot against bot, 1,000 games | Attacker wins | 95% interval | Mean turns |\n"
                 "|---|--:|--:|--:|\n";
    for (const pb::ScenarioFile& file : files_) {
      const Tally tally = play(file, "bot", "bot", 1000);
      const simulator::WinShare rate = tally.rate(kAttacker);
      std::cout << fmt::format("| `{}` | {:.1f}% | {:.1f}–{:.1f}% | {:.1f} |\n",
                               file.scenario().name(), 100 * rate.share, 100 * rate.low,
                               100 * rate.high, tally.mean_turns())
                << std::flush;
      for (const Side side : {kAttacker, kDefender}) {
        const double share = tally.rate(side).share;
        // A lesson favours the learner.
        expect((share >= 0.42 && share <= 0.58) || file.scenario().guided(), file.scenario(),
               "each side wins 42% to 58%");
      }
    }
  }

  void strength() {
    const std::vector<std::string> others{"random", "easy", "still", "hide", "rush"};
    std::cout << fmt::format(
        "\n| The bot's wins in 200 games | As | `{}` |\n|---|---|--:|--:|--:|--:|--:|\n",
        fmt::join(others, "` | `"));
    for (const pb::ScenarioFile& file : files_) {
      for (const Side side : {kAttacker, kDefender}) {
        std::cout << fmt::format("| `{}` | {} |", file.scenario().name(),
                                 side == kAttacker ? "attacker" : "defender");
        for (const std::string& other : others) {
          const Tally tally =
              side == kAttacker ? play(file, "bot", other, 200) : play(file, other, "bot", 200);
          std::cout << fmt::format(" {:.1f}% |", 100 * tally.rate(side).share) << std::flush;
          const bool learner = other == "easy" && side == kDefender && file.scenario().guided();
          expect(learner || tally.wins(side) > tally.wins(enemy_of(side)), file.scenario(),
                 "it beats " + other);
          if (other == "random")
            expect(tally.rate(side).share >= 0.9, file.scenario(),
                   "it beats random 90% of the time");
        }
        std::cout << '\n';
      }
    }
  }

  /// A decision is timed as the server makes it: the view, the prompt and the thinking.
  static double time_a_game(const pb::ScenarioFile& file, std::uint64_t number,
                            std::vector<double>& decisions) {
    const RuleSetEntry& rule_set = rule_set_of(file.scenario());
    const players::Player bot = rule_set.player("bot");
    const players::MatchSeed seed{kSeed, number};
    const double began = thread_ms();
    KeyedDice dice(seed.dice_key());
    Game game(*rule_set.rules);
    game.begin(file, dice);
    while (!game.over()) {
      const Side side = game.pending().questions(0).side();
      const double asked = thread_ms();
      const pb::Command command = players::computer_command(game, side, bot, seed.for_player(side));
      decisions.push_back(thread_ms() - asked);
      game.play(command, dice);
    }
    return thread_ms() - began;
  }

  void speed() {
    constexpr int kGames = 50;
    std::cout << "\n| CPU time, 50 games | A game | A decision: median | p99 | longest |\n"
                 "|---|--:|--:|--:|--:|\n";
    for (const pb::ScenarioFile& file : files_) {
      std::vector<double> decisions;
      double game = 0;
      for (int number = 0; number < kGames; ++number)
        game += time_a_game(file, number, decisions) / kGames;
      std::ranges::sort(decisions);
      const double p99 = decisions[decisions.size() * 99 / 100];
      std::cout << fmt::format("| `{}` | {:.0f} ms | {:.2f} ms | {:.1f} ms | {:.1f} ms |\n",
                               file.scenario().name(), game, decisions[decisions.size() / 2], p99,
                               decisions.back());
      expect(p99 < 100, file.scenario(), "a decision takes under 100 ms at p99");
      expect(game < 500, file.scenario(), "a game takes under 0.5 s");
    }
  }

  std::vector<pb::ScenarioFile> files_;
  std::vector<std::string> misses_;
};

std::vector<pb::ScenarioFile> chosen(const std::vector<std::string>& names) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  const ScenarioSet shipped = ScenarioSet::shipped();
  std::vector<pb::ScenarioFile> files;
  for (const std::string& name : names) {
    const ScenarioSet::Entry* entry = shipped.find(name);
    if (entry == nullptr) throw std::runtime_error("no shipped scenario is called " + name);
    files.push_back(entry->file);
  }
  for (const ScenarioSet::Entry& entry : shipped.entries()) {
    if (names.empty()) files.push_back(entry.file);
  }
  return files;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return Bench(chosen({argv + 1, argv + argc})).run() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "halfbound-bot-bench: " << error.what() << '\n';
    return 1;
  }
}
