#include "server/upkeep/check.hpp"

#include <fmt/format.h>

#include "persistence/damage.hpp"
#include "rules/campaign/soundness.hpp"
#include "server/archive/audit.hpp"
#include "server/campaigns/battle_games.hpp"
#include "server/campaigns/follow_up.hpp"
#include "server/campaigns/room.hpp"

namespace halfbound::server {
namespace {

/// `ledger_of` reads a damaged ledger as a private game with no clocks, so it is checked here.
void check_ledger(const GameRow& row) {
  pb::Ledger ledger;
  ensure(ledger.ParseFromString(row.ledger), "its clocks and offers cannot be read");
  ensure(!ledger.has_clocks() ||
             (ledger.clocks().sides_size() == 2 && ledger.started_with_ms_size() == 2),
         "it has not a clock for each side");
  ensure(pb::Standing().ParseFromString(row.standing), "its entry in the lists cannot be read");
}

/// Plays the default answer to the pending question, to prove that the game can go on.
void try_playing_on(LoadedGame& loaded) {
  for (const SeatRow& seat : loaded.row.seats) orders_of(seat);
  for (const pb::Commander& commander : loaded.game.table().open().view.commanders())
    seat_numbered(loaded.row, commander.seat());
  ensure(!loaded.game.pending().questions().empty(), "it asks nobody");
  const pb::Question& question = loaded.game.pending().questions(0);
  const SeatRow& seat = seat_numbered(loaded.row, element(question.seats(), 0));
  const pb::Prompt prompt = loaded.game.prompt(question.side(), seat.id).value();
  pb::Command command;
  *command.mutable_author() = author_of(seat);
  command.set_prompt_id(prompt.id());
  *command.mutable_order() = prompt.default_answer();
  GameEdit edit(loaded, {0, loaded.ledger.clocks().at_ms()});
  edit.play(command);
  SealedChange::of_live_game(std::move(edit), [](SeatId /*seat*/) { return false; }, loaded);
}

void check_game(Database& database, const std::string& id) {
  std::optional<LoadedGame> loaded;
  StoredBattle battle;
  database.read_snapshot([&] {
    loaded = load_game(database, id);
    if (loaded)
      battle = {loaded->row, steps_of(database, id),
                persistence::annotations_for(database, id, "")};
    battle.memoirs = persistence::memoirs_of(database, id);
  });
  if (!loaded) return;
  check_ledger(battle.row);
  ensure(loaded->game.over() == battle.over(), "its last steps are missing");
  summary_of(battle.row, operator_account(), "", {});
  // The key of a game in play must fit its commitment too.
  const pb::Audit audit =
      audit_dice(battle.steps, battle.row.dice_key, earlier_keys_of(battle.row));
  if (audit.verdict() == pb::VERDICT_FAILED) throw BrokenInvariant(audit.fault());
  ensure(!battle.row.dice_key.empty(), "it has no key for its dice");
  for (const Side side : {kAttacker, kDefender}) std::ignore = loaded->game.view(side);
  if (!battle.over()) try_playing_on(*loaded);
}

void check_campaign(Database& database, const std::string& id) {
  Season season(database, id, {});
  campaign::require_sound(season.campaign.theatre(), season.campaign.situation());
  campaign::require_sound(season.campaign.theatre(), season.campaign.situation(),
                          season.campaign.orders());
  persistence::campaign_file(database, id);
  digests_of(season);
  const BattleSync sync(season);
  for (const BattleRow& battle : season.battles)
    std::ignore = season.campaign.battle(battle.battle);
  take_results(season, database);
  season.seal();
}

}  // namespace

std::string Finding::line() const {
  if (!game.empty()) return fmt::format("game {}: {}", game, cause);
  return campaign.empty() ? cause : fmt::format("campaign {}: {}", campaign, cause);
}

CheckReport check_everything(Database& database, const std::function<void()>& now_and_then) {
  CheckReport checked;
  for (std::string& damage : persistence::damage_in(database))
    checked.findings.push_back({.cause = std::move(damage)});
  const auto check_each = [&](const char* table, std::string Finding::* subject,
                              const auto& check) {
    const std::vector<std::string> ids = persistence::readable_ids(database, table);
    for (const std::string& id : ids) {
      now_and_then();
      try {
        check(database, id);
      } catch (const persistence::DiskFault&) {
        throw;
      } catch (const std::exception& error) {
        checked.findings.emplace_back("", "", error.what()).*subject = id;
      }
    }
    return ids.size();
  };
  checked.games = check_each("games", &Finding::game, check_game);
  checked.campaigns = check_each("campaigns", &Finding::campaign, check_campaign);
  return checked;
}

}  // namespace halfbound::server
