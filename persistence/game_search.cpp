#include "persistence/game_search.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "persistence/search_key.hpp"

namespace halfbound::persistence {
namespace {

/// Queries the games that the searcher may see. `rest` must be a constant, with values from ?3 on.
template <class... Values>
Rows query_visible(Database& database, const Searcher& searcher, const std::string& columns,
                   const char* rest, const Values&... values) {
  return database.query(std::string("SELECT ") + columns +
                            " WHERE (shared OR ?2 OR keeper = ?1"
                            " OR id IN (SELECT game_id FROM seats WHERE user_id = ?1 UNION ALL"
                            " SELECT game_id FROM stints WHERE user_id = ?1 AND seat = 0 UNION ALL"
                            " SELECT game_id FROM campaign_members JOIN campaign_battles"
                            " USING (campaign_id) WHERE user_id = ?1 AND (known_to IS NULL"
                            "  OR campaign_members.number = 0 OR campaign_members.number IN"
                            "  (SELECT value FROM json_each(known_to))))) " +
                            rest,
                        searcher.user, searcher.sees_all, values...);
}

// The games in which the player ?3 is credited with one side only, and that side.
constexpr const char* kGamesOfOneSide =
    " FROM games JOIN (SELECT game_id, min(side) AS side FROM credits WHERE user_id = ?3"
    "  GROUP BY game_id HAVING min(side) = max(side)) ON game_id = id";

std::string fts_query(const std::vector<std::string>& words) {
  std::string query;
  for (const std::string& word : words) {
    const std::string key = search_key(word);
    query += '"' + boost::replace_all_copy(key, "\"", "\"\"");
    query += matches_as_prefix(key) ? "\"* " : "\" ";
  }
  return query;
}

/// The date and the number of each game that matches, in no order.
std::vector<std::pair<std::int64_t, std::int64_t>> all_matches(Database& database,
                                                               const Searcher& searcher,
                                                               const Search& search) {
  // A player's credits are listed once, each with the outcome that is wanted of it.
  Rows rows = query_visible(database, searcher, "updated_ms, number FROM games", R"sql(
      AND (?3 = '' OR scenario = ?3) AND (?4 = '' OR campaign = ?4)
      AND updated_ms >= ?5 AND (?6 = 0 OR updated_ms < ?6)
      AND CASE ?7 WHEN 3 THEN outcome = 3 WHEN 4 THEN outcome = 0 ELSE 1 END
      AND (?8 = '' OR number IN (SELECT rowid FROM game_words WHERE game_words MATCH ?8))
      AND CASE WHEN ?10 = '' AND ?11 = ''
        THEN CASE ?7 WHEN 1 THEN outcome = ?9 WHEN 2 THEN outcome = 3 - ?9 ELSE 1 END
        ELSE id || iif(?7 IN (1, 2), outcome, '') IN (
          SELECT game_id || CASE ?7 WHEN 1 THEN side WHEN 2 THEN 3 - side ELSE '' END FROM credits
          WHERE (?9 = 0 OR side = ?9) AND CASE WHEN ?10 != '' THEN user_id = ?10
            WHEN user_id IS NULL THEN instr(label_key, ?11)
            ELSE user_id IN (SELECT id FROM users WHERE instr(name_key, ?11)) END)
        END
      AND (NOT ?12 OR (outcome != 0 AND NOT refight AND id IN (
        SELECT game_id FROM credits WHERE user_id = ?10
        GROUP BY game_id HAVING min(side) = max(side)))))sql",
                            search.scenario, search.campaign, search.from_ms, search.before_ms,
                            static_cast<int>(search.fate), fts_query(search.words), search.side,
                            search.player_id, search.player_key, search.counted);
  std::vector<std::pair<std::int64_t, std::int64_t>> matches;
  while (rows.next()) matches.emplace_back(rows.integer(0), rows.integer(1));
  return matches;
}

// The comments that all may read. A comment on a secret step is as secret as the step.
constexpr const char* kOpenComments =
    " FROM annotations WHERE game_id = ?1 AND NOT bookmark AND (secret_step = 0 OR ("
    "  SELECT outcome != 0 AND NOT EXISTS (SELECT 1 FROM campaign_battles"
    "   JOIN campaigns ON campaigns.id = campaign_id WHERE campaign_battles.game_id = ?1 AND NOT "
    "closed)"
    "  FROM games WHERE games.id = ?1))";

std::int64_t count_comments_on(Database& database, std::string_view game) {
  Rows rows = database.query(std::string("SELECT count(*)") + kOpenComments, game);
  return rows.next() ? rows.integer(0) : 0;
}

/// The account of a battle on a real table is searched with them, once its result is confirmed.
std::string comments_on(Database& database, std::string_view game) {
  Rows rows = database.query(
      std::string("SELECT group_concat(nullif(text, ''), ' · ') FROM (SELECT account AS text"
                  " FROM table_results WHERE game_id = ?1 AND state = 3 UNION ALL SELECT text") +
          kOpenComments + ")",
      game);
  return rows.next() ? rows.bytes(0) : "";
}

}  // namespace

Page search_games(Database& database, const Searcher& searcher, const Search& search,
                  std::size_t first, std::size_t count) {
  auto matches = all_matches(database, searcher, search);
  std::ranges::sort(matches, std::greater());
  std::vector<std::int64_t> wanted;
  for (std::size_t i = first; i < std::min(matches.size(), first + count); ++i)
    wanted.push_back(matches[i].second);
  const std::string numbers = fmt::format("[{}]", fmt::join(wanted, ","));

  Page page{matches.size(), {}};
  Rows rows = database.query(
      "SELECT games.id FROM json_each(?) JOIN games ON number = value ORDER BY key", numbers);
  while (rows.next())
    page.hits.push_back({rows.bytes(0), "", count_comments_on(database, rows.bytes(0))});
  if (search.words.empty()) return page;
  for (Hit& hit : page.hits)
    hit.excerpt = excerpt_of(comments_on(database, hit.game), search.words);
  return page;
}

SearchFilters choices_for(Database& database, const Searcher& searcher) {
  SearchFilters choices;
  Rows rows = query_visible(database, searcher,
                            "DISTINCT scenario, scenario_title, campaign FROM games", "");
  while (rows.next()) {
    choices.scenarios[rows.bytes(0)] = rows.bytes(1);
    if (!rows.bytes(2).empty()) choices.campaigns.insert(rows.bytes(2));
  }
  return choices;
}

std::vector<ScoreRow> scores_of(Database& database, const Searcher& searcher,
                                std::string_view player) {
  std::vector<ScoreRow> scores;
  Rows rows = query_visible(
      database, searcher,
      std::string(
          "standing, side, sum(outcome = side), sum(outcome = 3 - side), sum(outcome = 3)") +
          kGamesOfOneSide,
      "AND outcome != 0 AND NOT refight"
      " GROUP BY scenario, side ORDER BY scenario_title COLLATE NOCASE, scenario, side",
      player);
  while (rows.next()) {
    scores.push_back({rows.bytes(0), static_cast<int>(rows.integer(1)), rows.integer(2),
                      rows.integer(3), rows.integer(4)});
  }
  return scores;
}

Rows counted_games_of(Database& database, const Searcher& searcher, std::string_view player) {
  return query_visible(database, searcher, std::string("id, side") + kGamesOfOneSide,
                       "AND outcome != 0 AND NOT refight ORDER BY updated_ms DESC, number DESC",
                       player);
}

Rows games_with_results(Database& database, const Searcher& searcher, std::string_view campaign) {
  return query_visible(
      database, searcher,
      "id, standing, outcome, id IN (SELECT game_id FROM campaign_battles),"
      " EXISTS (SELECT 1 FROM stints WHERE game_id = games.id AND seat = 0) FROM games",
      "AND outcome != 0 AND NOT refight AND digest IS NULL AND (?3 = '' OR id IN ("
      " SELECT game_id FROM campaign_battles WHERE campaign_id = ?3)) ORDER BY number",
      campaign);
}

void index_words(Database& database, std::string_view game) {
  Rows rows = database.query(
      "SELECT number, title || ' ' || scenario_title || ' ' || campaign FROM games WHERE id = ?",
      game);
  if (!rows.next()) return;
  database.run("REPLACE INTO game_words (rowid, titles, comments) VALUES (?, ?, ?)",
               rows.integer(0), search_key(rows.bytes(1)), search_key(comments_on(database, game)));
}

}  // namespace halfbound::persistence
