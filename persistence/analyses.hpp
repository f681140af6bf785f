#pragma once

#include "persistence/database.hpp"

namespace halfbound::persistence {

/// What an analysis was made of, and how. One with another key is out of date.
struct AnalysisKey {
  std::string game;
  std::int64_t method = 0;
  /// How many steps the game had. Steps are only added, unless the whole game is replaced.
  std::int64_t steps = 0;
};

/// The attacker's, from 0 to 1: start + luck + play = end. They are kept to a millionth.
struct AnalysisFigures {
  double start = 0;
  double luck = 0;
  double play = 0;
  double end = 0;
};

struct AnalysisRow {
  AnalysisKey key;
  AnalysisFigures figures;
  /// An encoded pb::Analysis. This layer does not read it.
  std::string analysis;
};

/// Replaces any that the game has.
void save_analysis(Database& database, const AnalysisRow& row);
void delete_analysis(Database& database, std::string_view game);

std::optional<std::string> find_analysis(Database& database, const AnalysisKey& key);
std::optional<AnalysisFigures> find_analysis_figures(Database& database, const AnalysisKey& key);

}  // namespace halfbound::persistence
