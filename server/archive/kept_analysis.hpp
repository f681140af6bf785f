#pragma once

#include "persistence/analyses.hpp"
#include "server/archive/battle.hpp"

// The analyses in the database. One that is out of date or damaged counts as none.
namespace halfbound::server {

std::optional<pb::Analysis> kept_analysis(Database& database, const StoredBattle& battle);
std::optional<persistence::AnalysisFigures> kept_figures(Database& database,
                                                         const std::string& game);

/// Whether the stored game still has just the steps that `battle` was read with.
bool is_unchanged(Database& database, const StoredBattle& battle);
/// Keeps `battle.analysis`, unless the game has changed or gone. Call within a transaction.
void keep_analysis(Database& database, const StoredBattle& battle);

}  // namespace halfbound::server
