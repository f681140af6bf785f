#include "server/archive/search.hpp"

#include <algorithm>

#include <boost/algorithm/string/split.hpp>

#include "persistence/game_search.hpp"
#include "server/archive/played_battles.hpp"
#include "server/base/user_text.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kPageSize = 20;
constexpr std::size_t kLongestSearch = pb::LIMIT_SEARCH;
constexpr int kMostChoices = 200;

persistence::Searcher searcher_for(const Account& user) { return {user.id, user.administrator}; }

persistence::Search search_for(const pb::SearchGames& request) {
  if (!pb::Side_IsValid(request.side()) || !pb::Outcome_IsValid(request.outcome()))
    throw malformed("There is no such side or result.");
  persistence::Search search{.player_id = request.player_id(),
                             .player_key = key_of(request.player_name()),
                             .scenario = request.scenario(),
                             .side = request.side(),
                             .fate = static_cast<persistence::SearchOutcome>(request.outcome()),
                             .from_ms = request.from_ms(),
                             .before_ms = request.before_ms(),
                             .campaign = request.campaign(),
                             .counted = request.counted()};
  const bool decided =
      request.outcome() == pb::OUTCOME_WON || request.outcome() == pb::OUTCOME_LOST;
  if (decided && search.side == 0 && search.player_id.empty() && search.player_key.empty())
    throw malformed("Say who won or lost: a player, or a side.");
  if (const std::string words = tidy_lines(request.words(), kLongestSearch, "search");
      !words.empty())
    boost::split(search.words, words, [](char c) { return c == ' ' || c == '\n'; });
  return search;
}

void add_excerpt(const std::string& excerpt, pb::FoundGame& found) {
  std::vector<std::string> pieces;
  boost::split(pieces, excerpt, [](char c) {
    return c == persistence::kMatchBegins || c == persistence::kMatchEnds;
  });
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].empty()) continue;
    pb::Phrase& phrase = *found.add_excerpt();
    phrase.set_text(pieces[i]);
    phrase.set_matched(i % 2 == 1);
  }
}

void add_choices(const persistence::SearchFilters& choices, pb::SearchResults& results) {
  for (const auto& [name, title] : choices.scenarios) {
    if (results.scenarios_size() == kMostChoices) break;
    pb::PlayedScenario& scenario = *results.add_scenarios();
    scenario.set_name(name);
    scenario.set_title(title);
  }
  for (const std::string& name : choices.campaigns) {
    if (results.campaigns_size() < kMostChoices) results.add_campaigns(name);
  }
}

}  // namespace

pb::SearchResults search_archive(Database& database, const Account& user,
                                 const pb::SearchGames& request, const Summarise& summarise) {
  const persistence::Search search = search_for(request);
  pb::SearchResults results;
  results.set_page_size(kPageSize);
  database.read_snapshot([&] {
    const persistence::Page page = persistence::search_games(database, searcher_for(user), search,
                                                             request.page() * kPageSize, kPageSize);
    results.set_total(page.total);
    for (const persistence::Hit& hit : page.hits) {
      pb::FoundGame& found = *results.add_games();
      *found.mutable_game() = summarise(persistence::find_game(database, hit.game).value());
      found.set_comments(hit.comments);
      add_excerpt(hit.excerpt, found);
    }
    add_choices(persistence::choices_for(database, searcher_for(user)), results);
  });
  return results;
}

pb::PlayerRecord record_of_player(Database& database, const Account& user,
                                  const std::string& player_id) {
  const auto player = persistence::find_account(database, player_id);
  if (!player) throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is no such player.");
  pb::PlayerRecord record;
  *record.mutable_user() = message_of(*player);
  for (const auto& row : persistence::scores_of(database, searcher_for(user), player_id)) {
    pb::Standing standing;
    if (!standing.ParseFromString(row.standing)) continue;
    pb::Score& score = *record.add_scores();
    score.mutable_scenario()->set_name(standing.scenario());
    score.mutable_scenario()->set_title(standing.title());
    score.set_side(static_cast<Side>(row.side));
    for (const pb::Army& army : standing.armies()) {
      if (army.side() == score.side()) score.set_army(army.name());
    }
    score.set_won(row.won);
    score.set_lost(row.lost);
    score.set_drawn(row.drawn);
  }
  add_played_battles(database, user, player_id, record);
  return record;
}

}  // namespace halfbound::server
