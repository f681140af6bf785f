// Measures the expert against the bot, and prints the table of docs/computer.md. It exits with 1 if
// a target is missed. Its argument is the number of games on each side of each shipped battle.
#include <algorithm>
#include <iostream>

#include <sodium.h>

#include "bench/battles.hpp"
#include "bench/in_parallel.hpp"
#include "rules/players/expertise.hpp"
#include "rules/players/match.hpp"

namespace {

using namespace halfbound;

// The expert is never tuned on this seed.
constexpr std::uint64_t kSeed = 17771004;

/// The expert's games. A draw scores half.
struct Score {
  double points = 0;
  int games = 0;
  std::vector<double> decisions_ms;

  void add(const Score& other) {
    points += other.points;
    games += other.games;
    decisions_ms.insert(decisions_ms.end(), other.decisions_ms.begin(), other.decisions_ms.end());
  }
  [[nodiscard]] double share() const { return points / games; }
  [[nodiscard]] double p99() const {
    std::vector<double> sorted = decisions_ms;
    std::ranges::sort(sorted);
    return sorted[sorted.size() * 99 / 100];
  }
};

Score play_one(const pb::ScenarioFile& file, Side side, int number) {
  const RuleSetEntry& rule_set = rule_set_of(file.scenario());
  const players::Player expert = rule_set.player("expert");
  Score score{0, 1};
  const players::Player timed = [&](const KnownState& known, const pb::Prompt& prompt,
                                    std::uint64_t seed) {
    const double began = bench::thread_ms();
    pb::Order order = expert(known, prompt, seed);
    score.decisions_ms.push_back(bench::thread_ms() - began);
    return order;
  };
  std::array both{timed, rule_set.player("bot")};
  if (side == kDefender) std::swap(both[0], both[1]);
  const Game game =
      players::play_match(*rule_set.rules, file, both, {kSeed, static_cast<std::uint64_t>(number)},
                          [](const pb::Step& /*step*/) {});
  const double attackers = players::attackers_score(game.table().progress().result());
  score.points = side == kAttacker ? attackers : 1 - attackers;
  return score;
}

/// Prints the row, and returns both sides' games together.
Score play_both_sides(const std::string& name, int games, const auto& battle) {
  std::cout << "| " << name << " |";
  Score both;
  for (const Side side : {kAttacker, kDefender}) {
    Score score;
    for (const Score& one : bench::in_parallel(
             games, [&](int number) { return play_one(battle(number), side, number); }))
      score.add(one);
    std::cout << fmt::format(" {:.0f}% |", 100 * score.share());
    both.add(score);
  }
  std::cout << fmt::format(" {:.0f}% | {:.0f} ms |\n", 100 * both.share(), both.p99())
            << std::flush;
  return both;
}

std::vector<std::string> measure(int games) {
  std::cout << fmt::format(
      "| The expert's score against `bot`, in {} games a side | Attacking | Defending | Both | A "
      "decision, p99 |\n|---|--:|--:|--:|--:|\n",
      games);
  const ScenarioSet shipped = ScenarioSet::shipped();
  std::vector<std::string> misses;
  Score all;
  for (const ScenarioSet::Entry& entry : shipped.entries()) {
    const Score score = play_both_sides("`" + entry.name() + "`", games,
                                        [&entry](int /*number*/) { return entry.file; });
    if (score.share() <= 0.5) misses.push_back(entry.name() + ": it wins more often than not");
    if (score.p99() >= 300)
      misses.push_back(entry.name() + ": a decision takes under 300 ms at p99");
    all.add(score);
  }
  play_both_sides("Pick-up battles", games,
                  [](int number) { return bench::generated_battle(kSeed + number); });
  std::cout << fmt::format("\nIn all {} games of the shipped battles: {:.1f}% ± {:.1f}\n",
                           all.games, 100 * all.share(),
                           196 * std::sqrt(all.share() * (1 - all.share()) / all.games));
  if (3 * all.points < 2 * all.games) misses.emplace_back("it wins two games to one");
  return misses;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    const std::vector<std::string> misses = measure(argc > 1 ? std::stoi(argv[1]) : 50);
    for (const std::string& miss : misses) std::cout << "\nMissed: " << miss << '\n';
    return misses.empty() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "halfbound-expert-bench: " << error.what() << '\n';
    return 1;
  }
}
