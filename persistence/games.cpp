#include "persistence/games.hpp"

#include "persistence/analyses.hpp"
#include "persistence/game_search.hpp"
#include "persistence/pictures.hpp"
#include "persistence/search_key.hpp"
#include "persistence/steps.hpp"
#include "persistence/table_results.hpp"

namespace halfbound::persistence {
namespace {

std::vector<SeatRow> seats_of(Database& database, std::string_view game) {
  std::vector<SeatRow> seats;
  // A seat stays offered only to an active member, who could take it.
  Rows rows = database.query(
      "SELECT seat, side, user_id, holder.name, invitation, computer, orders, label, label_key,"
      " holder.membership, invited.id, invited.name FROM seats"
      " LEFT JOIN users AS holder ON holder.id = user_id"
      " LEFT JOIN users AS invited ON invited.id = offered_to AND invited.membership = 1"
      " WHERE game_id = ? ORDER BY seat",
      game);
  while (rows.next()) {
    seats.push_back({static_cast<std::uint32_t>(rows.integer(0)), static_cast<int>(rows.integer(1)),
                     UserRow{rows.bytes(2), rows.bytes(3)}, rows.bytes(4),
                     static_cast<int>(rows.integer(5)), rows.bytes(6), rows.bytes(7), rows.bytes(8),
                     status_of(rows.integer(9)), UserRow{rows.bytes(10), rows.bytes(11)}});
  }
  return seats;
}

std::vector<StintRow> stints_of(Database& database, std::string_view game) {
  std::vector<StintRow> stints;
  Rows rows = database.query(
      "SELECT seat, side, user_id, ifnull(name, label), first_turn, last_turn"
      " FROM stints LEFT JOIN users ON id = user_id WHERE game_id = ? ORDER BY number",
      game);
  const auto small = [&rows](int column) { return static_cast<int>(rows.integer(column)); };
  while (rows.next()) {
    stints.push_back({static_cast<std::uint32_t>(rows.integer(0)), small(1),
                      UserRow{rows.bytes(2), rows.bytes(3)}, small(4), small(5)});
  }
  return stints;
}

CampaignLink campaign_link_of(Database& database, std::string_view game) {
  CampaignLink campaign_link;
  Rows rows = database.query(
      "SELECT id, NOT closed, user_id, CASE faction WHEN 0 THEN 0 WHEN attacker THEN 1 ELSE 2 END"
      " FROM campaign_battles JOIN campaigns ON campaigns.id = campaign_battles.campaign_id"
      " LEFT JOIN campaign_members AS member ON member.campaign_id = campaigns.id AND (known_to IS "
      "NULL"
      "  OR member.number = 0 OR member.number IN (SELECT value FROM json_each(known_to)))"
      " WHERE game_id = ?",
      game);
  while (rows.next()) {
    campaign_link.campaign = rows.bytes(0);
    campaign_link.sealed = rows.integer(1) != 0;
    if (!rows.bytes(2).empty())
      campaign_link.sides[rows.bytes(2)] = static_cast<int>(rows.integer(3));
  }
  if (!campaign_link.sealed) return campaign_link;
  if (Rows due = database.query(
          "SELECT deadline_ms, deadline_state, terms FROM campaigns WHERE id = ? AND deadline_ms",
          campaign_link.campaign);
      due.next()) {
    campaign_link.deadline_ms = due.integer(0);
    campaign_link.deadline_state = due.bytes(1);
    campaign_link.terms = due.bytes(2);
  }
  return campaign_link;
}

/// `which` is the rest of the statement, and must be a constant.
template <class... Values>
std::vector<GameRow> games_where(Database& database, const char* which, const Values&... values) {
  std::vector<GameRow> games;
  Rows rows = database.query(
      std::string("SELECT id, scenario, dice_key, standing, updated_ms, due_ms, ledger, listed,"
                  " scenario_title, title, campaign, shared, outcome, refight, keeper, digest,"
                  " awaited, open_seat, (SELECT membership FROM users WHERE id = keeper),"
                  " stale_dice, earlier_dice_keys FROM games ") +
          which,
      values...);
  while (rows.next()) {
    games.push_back({rows.bytes(0), rows.bytes(1), rows.bytes(2), rows.bytes(3), rows.integer(4),
                     seats_of(database, rows.bytes(0)), rows.integer(5), rows.bytes(6),
                     rows.integer(7) != 0,
                     ArchiveEntry{rows.bytes(8), rows.bytes(9), rows.bytes(10),
                                  rows.integer(11) != 0, static_cast<int>(rows.integer(12)),
                                  rows.integer(13) != 0, rows.bytes(14), rows.bytes(15)}});
    games.back().campaign_link = campaign_link_of(database, games.back().id);
    games.back().stints = stints_of(database, games.back().id);
    games.back().table_result = table_result_of(database, games.back().id);
    games.back().awaited = rows.bytes(16);
    games.back().open_seat = rows.integer(17) != 0;
    games.back().stale_dice = rows.integer(19) != 0;
    games.back().earlier_dice_keys = rows.bytes(20);
    games.back().importer_status = status_of(rows.integer(18));
    std::vector<SeatRow>& seats = games.back().seats;
    if (seats.empty() || seats.front().id != 0) continue;
    games.back().umpire = seats.front();
    seats.erase(seats.begin());
  }
  return games;
}

}  // namespace

UserStatus status_of(std::int64_t membership) {
  // The numbers are pb::Membership's.
  constexpr std::int64_t kMember = 1;
  constexpr std::int64_t kErased = 4;
  if (membership <= kMember) return UserStatus::kActive;
  return membership == kErased ? UserStatus::kErased : UserStatus::kDisabled;
}

void add_game(Database& database, const GameRow& game) {
  const ArchiveEntry& entry = game.entry;
  database.run(
      "INSERT INTO games"
      " (id, scenario, dice_key, standing, created_ms, updated_ms, due_ms, ledger, listed,"
      "  scenario_title, title, campaign, shared, outcome, refight, keeper, digest, awaited,"
      "  open_seat)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?5, nullif(?6, 0), ?7, ?8,"
      "  ?9, ?10, ?11, ?12, ?13, ?14, nullif(?15, ''), nullif(?16, x''), ?17, ?18)"
      " ON CONFLICT (id) DO UPDATE SET dice_key = ?3, standing = ?4, updated_ms = ?5,"
      "  due_ms = excluded.due_ms, ledger = ?7, listed = ?8, outcome = ?13, awaited = ?17,"
      "  open_seat = ?18",
      game.id, game.scenario, Blob{game.dice_key}, Blob{game.standing}, game.updated_ms,
      game.due_ms, Blob{game.ledger}, game.listed, entry.scenario_title, entry.title,
      entry.campaign, entry.shared, entry.outcome, entry.refight, entry.importer_id,
      Blob{entry.digest}, game.awaited, game.open_seat);
  delete_analysis(database, game.id);
  if (!game.earlier_dice_keys.empty()) save_dice(database, game);
  save_seats(database, game);
  save_stints(database, game);
  save_table_result(database, game.id, game.table_result);
  index_words(database, game.id);
}

void change_digest(Database& database, std::string_view digest, std::string_view to) {
  database.run("UPDATE games SET digest = ? WHERE digest = ?", Blob{to}, Blob{digest});
}

void save_dice(Database& database, const GameRow& game) {
  database.run("UPDATE games SET dice_key = ?, earlier_dice_keys = ?, stale_dice = 0 WHERE id = ?",
               Blob{game.dice_key}, Blob{game.earlier_dice_keys}, game.id);
}

void save_stints(Database& database, const GameRow& game) {
  database.run("DELETE FROM stints WHERE game_id = ?", game.id);
  int number = 0;
  for (const StintRow& stint : game.stints) {
    database.run(
        "INSERT INTO stints"
        " VALUES (?1, ?2, ?3, ?4, nullif(?5, ''), iif(?5 = '', ?6, ''), ?7, ?8, ?9)",
        game.id, ++number, stint.seat, stint.side, stint.user.id, stint.user.name, stint.first_turn,
        stint.last_turn,
        stint.seat == 0 && stint.user.id.empty() ? search_key(stint.user.name) : std::string());
  }
}

void extend_stints(Database& database, const GameRow& game) {
  for (int number = 0; const StintRow& stint : game.stints) {
    database.run(
        "UPDATE stints SET last_turn = ?3 WHERE game_id = ?1 AND number = ?2 AND last_turn != ?3",
        game.id, ++number, stint.last_turn);
  }
}

void save_entry(Database& database, const GameRow& game) {
  const ArchiveEntry& entry = game.entry;
  database.run("UPDATE games SET title = ?, campaign = ?, shared = ?, outcome = ? WHERE id = ?",
               entry.title, entry.campaign, entry.shared, entry.outcome, game.id);
  index_words(database, game.id);
}

void save_standing(Database& database, const GameRow& game) {
  database.run(
      "UPDATE games SET standing = ?, updated_ms = ?, due_ms = nullif(?, 0), ledger = ?, listed = "
      "?,"
      " awaited = ?, open_seat = ? WHERE id = ?",
      Blob{game.standing}, game.updated_ms, game.due_ms, Blob{game.ledger}, game.listed,
      game.awaited, game.open_seat, game.id);
}

void save_seats(Database& database, const GameRow& game) {
  database.run("DELETE FROM seats WHERE game_id = ?", game.id);
  std::vector<SeatRow> seats = game.seats;
  if (game.umpire != SeatRow()) seats.push_back(game.umpire);
  for (const SeatRow& seat : seats) {
    database.run(
        "INSERT INTO seats (game_id, seat, side, user_id, invitation, computer, orders, label,"
        " label_key, offered_to)"
        " VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, nullif(?, ''))",
        game.id, seat.id, seat.side, seat.user.id, seat.invitation, seat.computer,
        Blob{seat.orders}, seat.label, seat.label_key, seat.offered_to.id);
  }
}

void delete_game(Database& database, std::string_view id, StepDeletion erasure) {
  delete_steps(database, id, erasure);
  delete_analysis(database, id);
  save_table_result(database, id, {});
  release_pictures(database, PictureHolder::kUnconfirmedResult, id);
  release_pictures(database, PictureHolder::kBattle, id);
  release_pictures(database, PictureHolder::kCover, id);
  for (const char* sql :
       {"DELETE FROM chat WHERE game_id = ?", "DELETE FROM outbox WHERE game_id = ?",
        "DELETE FROM seats WHERE game_id = ?", "DELETE FROM annotations WHERE game_id = ?",
        "DELETE FROM memoirs WHERE game_id = ?", "DELETE FROM campaign_battles WHERE game_id = ?",
        "DELETE FROM stints WHERE game_id = ?",
        "DELETE FROM game_words WHERE rowid = (SELECT number FROM games WHERE id = ?)",
        "DELETE FROM games WHERE id = ?"}) {
    database.run(sql, id);
  }
}

std::optional<GameRow> find_game(Database& database, std::string_view id) {
  return only_one(games_where(database, "WHERE id = ?", id));
}

std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation) {
  return only_one(games_where(
      database, "WHERE id = (SELECT game_id FROM seats WHERE invitation = ?)", invitation));
}

std::optional<GameRow> game_with_digest(Database& database, std::string_view digest) {
  return only_one(games_where(database, "WHERE digest = ?", Blob{digest}));
}

std::vector<GameRow> games_of(Database& database, std::string_view user, PageRange window) {
  return games_where(
      database,
      "WHERE id IN (SELECT game_id FROM seats WHERE user_id = ?1 UNION ALL"
      "  SELECT game_id FROM seats WHERE offered_to = ?1 UNION ALL"
      "  SELECT game_id FROM stints WHERE user_id = ?1 AND seat = 0 UNION ALL"
      "  SELECT game_id FROM table_players JOIN table_results USING (game_id)"
      "   WHERE user_id = ?1 AND logged UNION ALL"
      "  SELECT game_id FROM table_results JOIN games ON id = game_id"
      "   WHERE entered_by = ?1 AND (logged OR instr(awaited, ?1)) UNION ALL"
      "  SELECT id FROM games WHERE keeper = ?1 AND outcome = 0)"
      " ORDER BY instr(awaited, '!' || ?1) = 0, instr(awaited, ?1) = 0, outcome != 0,"
      "  updated_ms DESC, rowid DESC"
      " LIMIT ?2 OFFSET ?3",
      user, window.count, window.first);
}

std::vector<GameRow> listed_games(Database& database, PageRange window) {
  return games_where(database,
                     "WHERE listed ORDER BY open_seat DESC, updated_ms DESC LIMIT ? OFFSET ?",
                     window.count, window.first);
}

std::vector<GameRow> latest_games(Database& database, PageRange window) {
  return games_where(database, "ORDER BY updated_ms DESC, rowid DESC LIMIT ? OFFSET ?",
                     window.count, window.first);
}

std::vector<std::string> mark_games_of(Database& database, std::string_view user) {
  // A volunteer for umpire is named only in the ledger.
  Rows rows = database.query(
      "UPDATE games SET due_ms = ?2 WHERE outcome = 0 AND (keeper = ?1"
      " OR instr(ledger, CAST(?1 AS BLOB))"
      " OR id IN (SELECT game_id FROM table_players WHERE user_id = ?1 UNION ALL"
      "  SELECT game_id FROM table_results WHERE entered_by = ?1)"
      " OR id IN (SELECT game_id FROM seats WHERE user_id = ?1 OR offered_to = ?1)) RETURNING id",
      user, kReviewDue);
  std::vector<std::string> ids;
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

std::vector<Due> games_due(Database& database) {
  std::vector<Due> games;
  Rows rows = database.query("SELECT id, due_ms FROM games WHERE due_ms IS NOT NULL");
  while (rows.next()) games.push_back({rows.bytes(0), rows.integer(1)});
  return games;
}

std::vector<GameRow> all_games(Database& database) {
  return games_where(database, "ORDER BY rowid");
}

}  // namespace halfbound::persistence
