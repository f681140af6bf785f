#pragma once

#include <map>
#include <set>
#include <vector>

#include "persistence/database.hpp"
#include "persistence/excerpt.hpp"

namespace halfbound::persistence {

/// Who is searching. She sees the games that are shared, that she is in, or that she imported.
struct Searcher {
  std::string user;
  bool sees_all = false;
};

enum class SearchOutcome : std::uint8_t { kAny, kWon, kLost, kDrawn, kUnfinished };

/// A field that is empty or 0 does not narrow the search.
struct Search {
  /// Each matches the start of a word, or if short, a whole word. None is read as FTS5 syntax.
  std::vector<std::string> words;
  std::string player_id;
  /// Any part of the search key of a player's name.
  std::string player_key;
  std::string scenario;
  int side = 0;
  /// The outcome for the player, if one is named, or else for the side.
  SearchOutcome fate = SearchOutcome::kAny;
  std::int64_t from_ms = 0;
  std::int64_t before_ms = 0;
  std::string campaign;
  /// Match only the games that `scores_of` counts for `player_id`.
  bool counted = false;
};

struct Hit {
  std::string game;
  /// Empty unless one of the words is in a comment.
  std::string excerpt;
  std::int64_t comments = 0;
};

struct Page {
  std::size_t total = 0;
  std::vector<Hit> hits;
};

/// Returns `count` hits from number `first` on, with the latest played first.
Page search_games(Database& database, const Searcher& searcher, const Search& search,
                  std::size_t first, std::size_t count);

/// The values that a search can be narrowed to.
struct SearchFilters {
  /// The scenarios' titles, by name.
  std::map<std::string, std::string> scenarios;
  std::set<std::string> campaigns;
};

SearchFilters choices_for(Database& database, const Searcher& searcher);

struct ScoreRow {
  /// The `standing` column of one of the games counted.
  std::string standing;
  int side = 0;
  std::int64_t won = 0;
  std::int64_t lost = 0;
  std::int64_t drawn = 0;
};

/// A player's results by scenario and side, without refights or games in which she had both sides.
std::vector<ScoreRow> scores_of(Database& database, const Searcher& searcher,
                                std::string_view player);

/// The games that `scores_of` counts, the latest first. The columns are the id and her side.
Rows counted_games_of(Database& database, const Searcher& searcher, std::string_view player);

/// The finished games that the searcher may see, oldest first, but for refights and imports; and if
/// `campaign` is not empty, only that campaign's. The columns are the id, the standing, the
/// outcome, whether it is a campaign's, and whether its players are those of a confirmed table
/// battle.
Rows games_with_results(Database& database, const Searcher& searcher, std::string_view campaign);

/// Brings the search index up to date with a game's titles and comments.
void index_words(Database& database, std::string_view game);

}  // namespace halfbound::persistence
