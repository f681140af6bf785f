#pragma once

#include "server/archive/battle.hpp"

namespace halfbound::cli {

struct AnalyseOptions {
  std::string game;
  std::string database;
  bool json = false;
};

void analyse(const AnalyseOptions& options);

/// The kept analysis, or else one that is made now, with a progress bar, and is not kept.
pb::Analysis analysis_of(persistence::Database& database, const server::StoredBattle& battle);

}  // namespace halfbound::cli
