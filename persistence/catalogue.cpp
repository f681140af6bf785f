#include "persistence/catalogue.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace halfbound::persistence {
namespace {

/// The rest of the statement must be a constant. Its own values are numbered from 3.
template <class... Values>
Rows query_visible(Database& database, const Searcher& searcher, const char* columns,
                   const char* rest, const Values&... values) {
  return database.query(std::string("SELECT ") + columns +
                            " WHERE (shared OR ?2 OR keeper = ?1"
                            " OR id IN (SELECT game_id FROM seats WHERE user_id = ?1)) " +
                            rest,
                        searcher.user, searcher.sees_all, values...);
}

std::string fts_query(const std::vector<std::string>& words) {
  std::string query;
  for (const std::string& word : words)
    query += '"' + boost::replace_all_copy(word, "\"", "\"\"") + "\"* ";
  return query;
}

}  // namespace

std::vector<std::string> search_games(Database& database, const Searcher& searcher,
                                      const Search& search) {
  Rows rows = query_visible(database, searcher, "id FROM games", R"sql(
      AND (?3 = '' OR scenario = ?3) AND (?4 = '' OR campaign = ?4)
      AND updated_ms >= ?5 AND (?6 = 0 OR updated_ms < ?6)
      AND CASE ?7 WHEN 3 THEN outcome = 3 WHEN 4 THEN outcome = 0 ELSE 1 END
      AND (?8 = '' OR number IN (SELECT rowid FROM game_words WHERE game_words MATCH ?8))
      AND CASE WHEN ?10 = '' AND ?11 = ''
        THEN CASE ?7 WHEN 1 THEN outcome = ?9 WHEN 2 THEN outcome = 3 - ?9 ELSE 1 END
        ELSE EXISTS (
          SELECT 1 FROM seats WHERE game_id = games.id AND side != 0 AND (?9 = 0 OR side = ?9)
          AND CASE ?7 WHEN 1 THEN outcome = side WHEN 2 THEN outcome = 3 - side ELSE 1 END
          AND CASE WHEN ?10 != '' THEN user_id = ?10
            WHEN user_id IS NULL THEN instr(label_key, ?11)
            ELSE +user_id IN (SELECT id FROM users WHERE instr(name_key, ?11)) END)
        END
      AND (NOT ?12 OR (outcome != 0 AND NOT refight AND (
        SELECT min(side) = max(side) FROM seats WHERE game_id = games.id AND user_id = ?10)))
      ORDER BY updated_ms DESC, number DESC)sql",
                            search.scenario, search.campaign, search.from_ms, search.before_ms,
                            static_cast<int>(search.fate), fts_query(search.words), search.side,
                            search.player_id, search.player_key, search.counted);
  std::vector<std::string> ids;
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

std::string excerpt_of(Database& database, std::string_view game,
                       const std::vector<std::string>& words) {
  if (words.empty()) return {};
  Rows rows = database.query(
      "SELECT snippet(game_words, 1, char(1), char(2), '…', 24) FROM game_words"
      " WHERE game_words MATCH ? AND rowid = (SELECT number FROM games WHERE id = ?)",
      fts_query(words), game);
  const std::string excerpt = rows.next() ? rows.bytes(0) : "";
  return excerpt.find(kMatchBegins) == std::string::npos ? "" : excerpt;
}

std::int64_t count_comments(Database& database, std::string_view game) {
  Rows rows =
      database.query("SELECT count(*) FROM annotations WHERE game_id = ? AND NOT bookmark", game);
  return rows.next() ? rows.integer(0) : 0;
}

std::vector<ScenarioRow> scenarios_played(Database& database, const Searcher& searcher, int most) {
  std::vector<ScenarioRow> found;
  Rows rows = query_visible(database, searcher, "scenario, min(scenario_title) FROM games",
                            "GROUP BY scenario ORDER BY 2 COLLATE NOCASE LIMIT ?3", most);
  while (rows.next()) found.push_back({rows.bytes(0), rows.bytes(1)});
  return found;
}

std::vector<std::string> campaigns_named(Database& database, const Searcher& searcher, int most) {
  std::vector<std::string> found;
  Rows rows = query_visible(database, searcher, "DISTINCT campaign FROM games",
                            "AND campaign != '' ORDER BY 1 COLLATE NOCASE LIMIT ?3", most);
  while (rows.next()) found.push_back(rows.bytes(0));
  return found;
}

std::vector<ScoreRow> scores_of(Database& database, const Searcher& searcher,
                                std::string_view player) {
  std::vector<ScoreRow> scores;
  Rows rows = query_visible(
      database, searcher,
      "standing, side, sum(outcome = side), sum(outcome = 3 - side), sum(outcome = 3)"
      " FROM games JOIN (SELECT game_id, min(side) AS side FROM seats WHERE user_id = ?3"
      "  GROUP BY game_id HAVING min(side) = max(side) AND min(side) != 0) ON game_id = id",
      "AND outcome != 0 AND NOT refight"
      " GROUP BY scenario, side ORDER BY scenario_title COLLATE NOCASE, scenario, side",
      player);
  while (rows.next()) {
    scores.push_back({rows.bytes(0), static_cast<int>(rows.integer(1)), rows.integer(2),
                      rows.integer(3), rows.integer(4)});
  }
  return scores;
}

void index_words(Database& database, std::string_view game) {
  database.run(
      "REPLACE INTO game_words (rowid, titles, comments)"
      " SELECT number, title || ' ' || scenario_title || ' ' || campaign,"
      "  (SELECT group_concat(text, ' · ') FROM annotations"
      "   WHERE game_id = ?1 AND NOT bookmark AND text != '')"
      " FROM games WHERE id = ?1",
      game);
}

}  // namespace halfbound::persistence
