#include "persistence/merging.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "persistence/pictures.hpp"
#include "persistence/uploads.hpp"

namespace halfbound::persistence {
namespace {

// ?1 is the guest and ?2 the user. A seat that is offered, or was once held, is a part in its game,
// and a part in a campaign's battle is a part in that campaign.
constexpr std::string_view kWithShared = R"sql(
    WITH game_parts AS (
      SELECT game_id, user_id FROM seats WHERE user_id IN (?1, ?2) UNION
      SELECT game_id, offered_to FROM seats WHERE offered_to IN (?1, ?2) UNION
      SELECT game_id, user_id FROM table_players WHERE user_id IN (?1, ?2) UNION
      SELECT game_id, entered_by FROM table_results WHERE entered_by IN (?1, ?2) UNION
      SELECT game_id, user_id FROM stints WHERE user_id IN (?1, ?2)),
    guests_games AS (SELECT game_id FROM game_parts WHERE user_id = ?1),
    campaign_parts AS (
      SELECT campaign_id, user_id FROM campaign_members WHERE user_id IN (?1, ?2) UNION
      SELECT campaign_id, user_id FROM game_parts JOIN campaign_battles USING (game_id)),
    shared_campaigns AS (
      SELECT campaign_id FROM campaign_parts GROUP BY campaign_id HAVING count(*) = 2),
    shared_games AS (
      SELECT game_id FROM game_parts GROUP BY game_id HAVING count(*) = 2 UNION
      SELECT game_id FROM campaign_battles WHERE campaign_id IN shared_campaigns)
    )sql";

// An offer to umpire is named only in the game's ledger, so it stays with the guest too.
constexpr std::string_view kGamesLeft =
    "SELECT game_id FROM guests_games WHERE game_id IN shared_games UNION"
    " SELECT id FROM games WHERE outcome = 0 AND instr(ledger, CAST(?1 AS BLOB))"
    " AND keeper IS NOT ?1 AND id NOT IN guests_games";

}  // namespace

LeftWithGuest merge_guest(Database& database, std::string_view guest, std::string_view user) {
  const auto ids_from = [&](std::string_view sql) {
    std::vector<std::string> ids;
    for (Rows rows = database.query(fmt::format("{}{}", kWithShared, sql), guest, user);
         rows.next();)
      ids.push_back(rows.bytes(0));
    return ids;
  };
  const auto as_json = [](const std::vector<std::string>& ids) {
    return fmt::format(R"(["{}"])", fmt::join(ids, R"(",")"));
  };
  // Found before anything moves, since each move changes what the two seem to share.
  LeftWithGuest left{ids_from(kGamesLeft),
                     ids_from("SELECT campaign_id FROM campaign_members"
                              " WHERE user_id = ?1 AND campaign_id IN shared_campaigns")};
  const std::string shared =
      as_json(ids_from("SELECT * FROM shared_games UNION SELECT * FROM shared_campaigns"));
  for (const char* update :
       {"UPDATE seats SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE seats SET offered_to = ?2 WHERE offered_to = ?1 AND game_id",
        "UPDATE stints SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE table_players SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE table_results SET entered_by = ?2 WHERE entered_by = ?1 AND game_id",
        "UPDATE table_results SET written_by = ?2 WHERE written_by = ?1 AND game_id",
        "UPDATE table_results SET sent_back_by = ?2 WHERE sent_back_by = ?1 AND game_id",
        "UPDATE games SET awaited = replace(awaited, ?1, ?2) WHERE instr(awaited, ?1) AND id",
        "UPDATE campaign_members SET user_id = ?2 WHERE user_id = ?1 AND campaign_id",
        "UPDATE chat SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE annotations SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE OR IGNORE memoirs SET user_id = ?2 WHERE user_id = ?1 AND game_id",
        "UPDATE games SET keeper = ?2 WHERE keeper = ?1 AND id"}) {
    database.run(fmt::format("{} NOT IN (SELECT value FROM json_each(?3))", update), guest, user,
                 shared);
  }
  give_uploads(database, guest, user);
  // A calendar that she follows goes on, unless the account has one of its own.
  database.run("UPDATE OR IGNORE calendars SET user_id = ?2 WHERE user_id = ?1", guest, user);
  give_pictures(database, guest, user);
  return left;
}

}  // namespace halfbound::persistence
