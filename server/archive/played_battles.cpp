#include "server/archive/played_battles.hpp"

#include <algorithm>

#include "persistence/game_search.hpp"
#include "server/archive/analysis_access.hpp"
#include "server/archive/kept_analysis.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

constexpr int kMostPlayedBattles = 100;

/// She may hold a seat that the computer played throughout. A game from an early version has no
/// stints to say so.
bool gave_orders_in(const GameRow& game, const std::string& player_id, Side side) {
  return game.stints.empty() || has_a_stint(game, player_id, side);
}

bool is_the_computers(const GameRow& game, Side side) {
  return std::ranges::all_of(
      game.seats, [side](const SeatRow& seat) { return seat.side != side || seat.computer != 0; });
}

pb::PlayedBattle played_battle(Database& database, const GameRow& game, Side side) {
  pb::PlayedBattle battle;
  battle.set_game_id(game.id);
  battle.set_title(game.entry.title.empty() ? game.entry.scenario_title : game.entry.title);
  if (pb::Standing standing; standing.ParseFromString(game.standing)) {
    for (const pb::Army& army : standing.armies()) {
      if (army.side() == side) battle.set_army(army.name());
    }
  }
  battle.set_ended_ms(game.updated_ms);
  battle.set_against_computer(is_the_computers(game, enemy_of(side)));
  const auto figures = kept_figures(database, game.id);
  if (!figures) return battle;
  const bool attacked = side == kAttacker;
  battle.set_analysed(true);
  battle.set_start(attacked ? figures->start : 1 - figures->start);
  battle.set_luck(attacked ? figures->luck : -figures->luck);
  battle.set_play(attacked ? figures->play : -figures->play);
  battle.set_end(attacked ? figures->end : 1 - figures->end);
  return battle;
}

}  // namespace

void add_played_battles(Database& database, const Account& reader, const std::string& player_id,
                        pb::PlayerRecord& record) {
  database.read_snapshot([&] {
    persistence::Rows rows =
        persistence::counted_games_of(database, {reader.id, reader.administrator}, player_id);
    while (record.battles_size() < kMostPlayedBattles && rows.next()) {
      const GameRow game = persistence::find_game(database, rows.bytes(0)).value();
      const auto side = static_cast<Side>(rows.integer(1));
      if (may_analyse(game, reader) && gave_orders_in(game, player_id, side))
        *record.add_battles() = played_battle(database, game, side);
    }
  });
  std::ranges::reverse(*record.mutable_battles());
}

}  // namespace halfbound::server
