#include "server/cli/simulate.hpp"

#include <iostream>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "persistence/file.hpp"
#include "persistence/steps.hpp"
#include "rules/players/match.hpp"
#include "rules/registry.hpp"
#include "server/accounts/accounts.hpp"
#include "server/cli/scenario.hpp"
#include "server/games/summary.hpp"

namespace halfbound::cli {
namespace {

struct Tally {
  int games = 0;
  /// Draws are nobody's.
  std::map<Side, int> wins{{kAttacker, 0}, {kDefender, 0}, {kNobody, 0}};
  double turns = 0;
  double steps = 0;
};

void store_game(persistence::Database& database, const Game& game, std::vector<pb::Step>& steps,
                const std::string& dice_key) {
  const server::GameRow row = server::new_game_row(game, dice_key, server::system_clock_ms());
  std::vector<std::string> payloads;
  for (pb::Step& step : steps) {
    step.set_time_ms(row.updated_ms);
    if (step.has_command()) {
      pb::Author& author = *step.mutable_command()->mutable_author();
      author.set_seat(server::seat_for(row, author.side()).id);
    }
    payloads.push_back(step.SerializeAsString());
  }
  database.transact([&] {
    persistence::add_game(database, row);
    persistence::append_steps(database, row.id, 0, payloads);
  });
}

void print_json(const Tally& tally) {
  const nlohmann::ordered_json result{
      {"games", tally.games},
      {"wins", {{"attacker", tally.wins.at(kAttacker)}, {"defender", tally.wins.at(kDefender)}}},
      {"draws", tally.wins.at(kNobody)},
      {"mean_turns", tally.turns / tally.games},
      {"mean_steps", tally.steps / tally.games}};
  std::cout << result << '\n';
}

void print_text(const Tally& tally, const pb::Scenario& scenario, const SimulateOptions& options) {
  const auto line = [&tally](const std::string& label, Side side) {
    std::cout << fmt::format("  {:<30}{:>7}{:>7.1f}%\n", label, tally.wins.at(side),
                             100.0 * tally.wins.at(side) / tally.games);
  };
  std::cout << fmt::format("{}: {} {}, seed {}\n", scenario.title(), tally.games,
                           tally.games == 1 ? "game" : "games", options.seed);
  line(fmt::format("Won by {} ({})", scenario.armies(0).name(), options.players.at(0)), kAttacker);
  line(fmt::format("Won by {} ({})", scenario.armies(1).name(), options.players.at(1)), kDefender);
  line("Drawn", kNobody);
  std::cout << fmt::format("A game averaged {:.1f} turns and {:.0f} steps.\n",
                           tally.turns / tally.games, tally.steps / tally.games);
}

}  // namespace

void simulate(const SimulateOptions& options) {
  const pb::ScenarioFile file = find_scenario(options.scenario);
  const Registered& rule_set = rule_set_of(file.scenario());
  std::optional<persistence::WritableFile> store;
  if (!options.database.empty()) store.emplace(options.database);

  Tally tally;
  for (; tally.games < options.games; ++tally.games) {
    const players::MatchSeed seed{options.seed, static_cast<std::uint64_t>(tally.games)};
    std::vector<pb::Step> steps;
    const Game game =
        players::play_match(*rule_set.rules, file, {rule_set.random_player, rule_set.random_player},
                            seed, [&steps](pb::Step step) { steps.push_back(std::move(step)); });
    ++tally.wins[game.table().progress().result().winner()];
    tally.turns += game.table().progress().turn();
    tally.steps += static_cast<double>(steps.size());
    if (store) store_game(store->database(), game, steps, seed.dice_key());
  }
  if (options.json) {
    print_json(tally);
  } else {
    print_text(tally, file.scenario(), options);
  }
}

}  // namespace halfbound::cli
