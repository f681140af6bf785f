#include "server/cli/analyse.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "persistence/file.hpp"
#include "rules/analysis/analysis.hpp"
#include "server/archive/analysis_access.hpp"
#include "server/archive/import.hpp"
#include "server/archive/kept_analysis.hpp"
#include "server/cli/analysis_report.hpp"
#include "server/cli/progress_bar.hpp"

namespace halfbound::cli {
namespace {

nlohmann::ordered_json analysis_as_json(const pb::Analysis& made) {
  auto steps = nlohmann::ordered_json::array();
  for (const pb::StepChance& each : made.steps())
    steps.push_back({{"step", each.step()}, {"attacker_chance", each.attacker_chance()}});
  return {{"start", made.start()},
          {"end", made.end()},
          {"luck", made.luck()},
          {"play", made.play()},
          {"steps", std::move(steps)}};
}

}  // namespace

pb::Analysis analysis_of(persistence::Database& database, const server::StoredBattle& battle) {
  if (auto kept = server::kept_analysis(database, battle)) return std::move(*kept);
  constexpr int kWhole = 100;
  ProgressBar bar(kWhole);
  return analysis::analyse(battle.steps, [&](double done) {
    bar.show(std::clamp(static_cast<int>(done * kWhole), 0, kWhole));
  });
}

void analyse(const AnalyseOptions& options) {
  persistence::Database database = persistence::open_to_read(options.database);
  const server::StoredBattle battle =
      server::read_battle(database, options.game, server::operator_account());
  server::require_can_be_analysed(battle.row);
  const pb::Analysis made = analysis_of(database, battle);
  std::cout << (options.json ? analysis_as_json(made).dump() + '\n'
                             : analysis_in_words(battle, made));
}

}  // namespace halfbound::cli
