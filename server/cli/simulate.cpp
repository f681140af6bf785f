#include "server/cli/simulate.hpp"

#include <iostream>

#include "persistence/file.hpp"
#include "rules/registry.hpp"
#include "server/accounts/user.hpp"
#include "server/cli/progress_bar.hpp"
#include "server/cli/scenario.hpp"
#include "server/cli/simulation_report.hpp"
#include "server/games/edits/sealed_change.hpp"

namespace halfbound::cli {
namespace {

/// The players that are no level of the computer's are all weak, and are stored as the easy one.
pb::ComputerLevel level_of_player(std::string_view name) {
  if (name == "expert") return pb::COMPUTER_LEVEL_EXPERT;
  return name == "bot" ? pb::COMPUTER_LEVEL_FULL : pb::COMPUTER_LEVEL_EASY;
}

void store_game(persistence::Database& database, simulator::Played& played,
                const SimulateOptions& options) {
  const std::int64_t now_ms = server::system_clock_ms();
  for (pb::Step& step : played.steps) step.set_time_ms(now_ms);
  server::GameEdit edit(played.steps, played.seed.dice_key(), {now_ms, now_ms});
  for (std::size_t i = 0; i < edit.row().seats.size(); ++i)
    edit.row().seats[i].computer = level_of_player(options.players.at(i));
  edit.ledger().set_visibility(pb::VISIBILITY_CLUB);
  const auto change = server::SealedChange::of_played_game(std::move(edit));
  database.transact([&] { change.write(database); });
}

simulator::Tally play_all(const pb::ScenarioFile& file, const SimulateOptions& options) {
  std::optional<persistence::WritableFile> store;
  if (!options.database.empty()) store.emplace(options.database);
  const RuleSetEntry& rule_set = rule_set_of(file.scenario());
  const simulator::Series series{
      file,
      {rule_set.player(options.players.at(0)), rule_set.player(options.players.at(1))},
      options.games,
      options.seed,
      options.threads,
      store.has_value()};
  simulator::Tally tally;
  ProgressBar bar(options.games);
  simulator::play_series(series, [&](simulator::Played& played) {
    tally.add(played);
    if (store) store_game(store->database(), played, options);
    bar.show(tally.games);
  });
  return tally;
}

}  // namespace

void simulate(const SimulateOptions& options) {
  const pb::ScenarioFile file = find_scenario(options.scenario, options.house_rules);
  const simulator::Tally tally = play_all(file, options);
  std::cout << (options.json ? report_as_json(tally)
                             : report_as_text(tally, file.scenario(), options));
}

}  // namespace halfbound::cli
