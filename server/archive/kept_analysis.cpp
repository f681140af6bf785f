#include "server/archive/kept_analysis.hpp"

#include "rules/analysis/analysis.hpp"
#include "server/records/history.hpp"

namespace halfbound::server {
namespace {

persistence::AnalysisKey analysis_key(const StoredBattle& battle) {
  return {battle.row.id, analysis::method(), std::ssize(battle.steps)};
}

}  // namespace

std::optional<pb::Analysis> kept_analysis(Database& database, const StoredBattle& battle) {
  try {
    const auto bytes = persistence::find_analysis(database, analysis_key(battle));
    pb::Analysis kept;
    if (!bytes || !kept.ParseFromString(*bytes) || kept.steps().empty()) return std::nullopt;
    return kept;
  } catch (const persistence::Damaged&) {
    return std::nullopt;
  }
}

std::optional<persistence::AnalysisFigures> kept_figures(Database& database,
                                                         const std::string& game) {
  try {
    return persistence::find_analysis_figures(
        database, {game, analysis::method(), persistence::count_steps(database, game)});
  } catch (const persistence::Damaged&) {
    return std::nullopt;
  }
}

bool is_unchanged(Database& database, const StoredBattle& battle) {
  const std::int64_t count = persistence::count_steps(database, battle.row.id);
  // The count alone would miss a game that was deleted, and another imported under its id.
  return count == std::ssize(battle.steps) &&
         parse_step(persistence::read_step(database, battle.row.id, count)).SerializeAsString() ==
             battle.steps.back().SerializeAsString();
}

void keep_analysis(Database& database, const StoredBattle& battle) {
  if (!is_unchanged(database, battle)) return;
  const pb::Analysis& made = battle.analysis.value();
  persistence::save_analysis(database, {analysis_key(battle),
                                        {made.start(), made.luck(), made.play(), made.end()},
                                        made.SerializeAsString()});
}

}  // namespace halfbound::server
