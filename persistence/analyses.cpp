#include "persistence/analyses.hpp"

#include <cmath>

namespace halfbound::persistence {
namespace {

constexpr double kMillion = 1e6;

std::int64_t in_millionths(double figure) { return std::llround(figure * kMillion); }

}  // namespace

void save_analysis(Database& database, const AnalysisRow& row) {
  const std::int64_t start = in_millionths(row.figures.start);
  const std::int64_t luck = in_millionths(row.figures.luck);
  const std::int64_t end = in_millionths(row.figures.end);
  // Play takes up the rounding, so that the four still add up.
  database.run("REPLACE INTO analyses VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row.key.game,
               row.key.method, row.key.steps, start, luck, end - start - luck, end,
               Blob{row.analysis});
}

void delete_analysis(Database& database, std::string_view game) {
  database.run("DELETE FROM analyses WHERE game_id = ?", game);
}

std::optional<std::string> find_analysis(Database& database, const AnalysisKey& key) {
  Rows rows =
      database.query("SELECT analysis FROM analyses WHERE game_id = ? AND method = ? AND steps = ?",
                     key.game, key.method, key.steps);
  if (!rows.next()) return std::nullopt;
  return rows.bytes(0);
}

std::optional<AnalysisFigures> find_analysis_figures(Database& database, const AnalysisKey& key) {
  Rows rows = database.query(
      "SELECT at_start, luck, play, at_end FROM analyses"
      " WHERE game_id = ? AND method = ? AND steps = ?",
      key.game, key.method, key.steps);
  if (!rows.next()) return std::nullopt;
  const auto figure = [&rows](int column) {
    return static_cast<double>(rows.integer(column)) / kMillion;
  };
  return AnalysisFigures{figure(0), figure(1), figure(2), figure(3)};
}

}  // namespace halfbound::persistence
