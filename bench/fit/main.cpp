// Fits each rule set's network to games of the computer against itself, and writes its weights into
// rules/players/networks.
#include <fstream>
#include <iostream>

#include <sodium.h>

#include "bench/battles.hpp"
#include "bench/fit/training.hpp"
#include "bench/in_parallel.hpp"

namespace {

using namespace halfbound;

void fit() {
  std::vector<bench::PlayedGame> all = bench::in_parallel(bench::kGamesToFit, bench::self_play);
  for (const RuleSetEntry& rule_set : rule_sets()) {
    const auto others = std::ranges::stable_partition(
        all, [&rule_set](const bench::PlayedGame& game) { return game.rule_set == rule_set.arm; });
    const std::span games(all.begin(), others.begin());
    const players::Network network = bench::train(games);
    const std::string name(pb::Scenario::descriptor()->FindFieldByNumber(rule_set.arm)->name());
    std::ofstream file(fmt::format("rules/players/networks/{}.txt", name));
    if (!(file << network.text())) throw std::runtime_error("run this from the root of the tree");
    std::cout << fmt::format("{}: {} games, with a Brier score of {:.4f}\n", name, games.size(),
                             bench::brier_score(network, games));
  }
}

}  // namespace

int main() {
  try {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    fit();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "halfbound-fit: " << error.what() << '\n';
    return 1;
  }
}
