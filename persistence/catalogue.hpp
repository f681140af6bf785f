#pragma once

#include <vector>

#include "persistence/database.hpp"

// Finding games.
namespace halfbound::persistence {

/// Who is looking. She sees the games that are shared, hers, or that she imported.
struct Searcher {
  std::string user;
  bool sees_all = false;
};

enum class Fate : std::uint8_t { kAny, kWon, kLost, kDrawn, kUnfinished };

/// What is empty or 0 does not narrow it.
struct Search {
  /// Each must begin a word. They are text, and never FTS5's own syntax.
  std::vector<std::string> words;
  std::string player_id;
  /// Any part of a name's key.
  std::string player_key;
  std::string scenario;
  int side = 0;
  /// Of the player, or else of the side.
  Fate fate = Fate::kAny;
  std::int64_t from_ms = 0;
  std::int64_t before_ms = 0;
  std::string campaign;
  /// Only those that `scores_of` counts for `player_id`.
  bool counted = false;
};

/// Their ids, the latest played first.
std::vector<std::string> search_games(Database& database, const Searcher& searcher,
                                      const Search& search);

/// In an excerpt, these stand around each word that matched. No comment can hold them.
inline constexpr char kMatchBegins = '\1';
inline constexpr char kMatchEnds = '\2';

/// Empty unless one of the words is in a comment.
std::string excerpt_of(Database& database, std::string_view game,
                       const std::vector<std::string>& words);
std::int64_t count_comments(Database& database, std::string_view game);

struct ScenarioRow {
  std::string name;
  std::string title;
};

/// These two are in alphabetical order.
std::vector<ScenarioRow> scenarios_played(Database& database, const Searcher& searcher, int most);
std::vector<std::string> campaigns_named(Database& database, const Searcher& searcher, int most);

struct ScoreRow {
  /// That of one of the games.
  std::string standing;
  int side = 0;
  std::int64_t won = 0;
  std::int64_t lost = 0;
  std::int64_t drawn = 0;
};

/// By scenario and side, without refights or games in which she had both sides.
std::vector<ScoreRow> scores_of(Database& database, const Searcher& searcher,
                                std::string_view player);

/// Brings what a search finds up to date with a game's titles and comments.
void index_words(Database& database, std::string_view game);

}  // namespace halfbound::persistence
