#include "persistence/pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace halfbound::persistence {
namespace {

// A campaign's file names one picture, and its comments may name a few more.
constexpr int kMostPicturesInADraft = 20;

// The ids of the pictures that campaigns in the library have.
constexpr std::string_view kLibraryPictures =
    "SELECT picture FROM uploads WHERE picture != '' UNION ALL"
    " SELECT picture FROM upload_revisions WHERE picture != ''";

/// A condition on a column that has a picture's id.
std::string is_held(std::string_view column) {
  return fmt::format(
      "({0} IN (SELECT picture_id FROM picture_holds) OR {0} IN (SELECT picture_id FROM "
      "draft_pictures) OR {0} IN ({1}))",
      column, kLibraryPictures);
}

void drop_holds(Database& database, PictureHolder kind, std::string_view holder) {
  database.run("DELETE FROM picture_holds WHERE holder = ? AND kind = ?", holder,
               static_cast<int>(kind));
}

bool is_a_hex_digit(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
}

}  // namespace

void add_picture(Database& database, std::string_view id, std::string_view jpeg,
                 std::string_view owner, std::int64_t now_ms) {
  database.run("INSERT INTO pictures VALUES (?, ?) ON CONFLICT DO NOTHING", id, Blob{jpeg});
  if (owner.empty()) return;
  database.run("REPLACE INTO picture_owners VALUES (?, ?, ?, ?)", owner, id, std::ssize(jpeg),
               now_ms);
}

void hold_pictures(Database& database, PictureHolder kind, std::string_view holder,
                   std::span<const std::string> ids) {
  drop_holds(database, kind, holder);
  for (int position = 0; const std::string& id : ids) {
    database.run(
        "INSERT OR IGNORE INTO picture_holds SELECT ?, ?, id, ? FROM pictures WHERE id = ?", holder,
        static_cast<int>(kind), ++position, id);
  }
}

void hold_pictures_in_draft(Database& database, std::string_view owner, std::string_view draft,
                            std::string_view file) {
  for (int found = 0; !file.empty() && found < kMostPicturesInADraft;) {
    const std::string_view digits(file.begin(), std::ranges::find_if_not(file, is_a_hex_digit));
    file.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    if (digits.size() != kPictureIdDigits) continue;
    ++found;
    database.run(
        "INSERT OR IGNORE INTO draft_pictures SELECT user_id, ?, picture_id FROM picture_owners"
        " WHERE user_id = ? AND picture_id = ?",
        draft, owner, digits);
  }
}

void release_pictures(Database& database, PictureHolder kind, std::string_view holder) {
  const std::vector<std::string> ids = pictures_held(database, kind, holder);
  drop_holds(database, kind, holder);
  for (const std::string& id : ids)
    database.run("DELETE FROM pictures WHERE id = ? AND NOT " + is_held("id"), id);
}

void save_cover(Database& database, std::string_view game, const Cover& cover) {
  if (pictures_held(database, PictureHolder::kCover, game) != std::vector{cover.picture})
    release_pictures(database, PictureHolder::kCover, game);
  hold_pictures(database, PictureHolder::kCover, game, {&cover.picture, 1});
  database.run("REPLACE INTO covers VALUES (?, ?)", game, cover.stage);
}

Cover cover_of(Database& database, std::string_view game) {
  Rows rows = database.query(
      "SELECT picture_id, stage FROM covers JOIN picture_holds ON holder = game_id"
      " WHERE game_id = ? AND kind = ?",
      game, static_cast<int>(PictureHolder::kCover));
  return rows.next() ? Cover{rows.bytes(0), rows.bytes(1)} : Cover();
}

std::optional<std::string> picture_bytes(Database& database, std::string_view id) {
  Rows rows = database.query("SELECT jpeg FROM pictures WHERE id = ?", id);
  return rows.next() ? std::optional(rows.bytes(0)) : std::nullopt;
}

std::int64_t picture_size(Database& database, std::string_view id) {
  Rows rows = database.query("SELECT length(jpeg) FROM pictures WHERE id = ?", id);
  return rows.next() ? rows.integer(0) : 0;
}

std::vector<std::string> pictures_held(Database& database, PictureHolder kind,
                                       std::string_view holder) {
  std::vector<std::string> ids;
  Rows rows = database.query(
      "SELECT picture_id FROM picture_holds WHERE holder = ? AND kind = ? ORDER BY position",
      holder, static_cast<int>(kind));
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

std::vector<PictureHold> holds_on(Database& database, std::string_view id) {
  std::vector<PictureHold> holds;
  Rows rows = database.query("SELECT kind, holder FROM picture_holds WHERE picture_id = ?", id);
  while (rows.next()) holds.push_back({static_cast<PictureHolder>(rows.integer(0)), rows.bytes(1)});
  return holds;
}

bool owns_picture(Database& database, std::string_view user, std::string_view id) {
  return database
      .query("SELECT 1 FROM picture_owners WHERE user_id = ? AND picture_id = ?", user, id)
      .next();
}

bool is_library_picture_for(Database& database, std::string_view reader, std::string_view id) {
  return database
      .query(
          "SELECT 1 FROM uploads WHERE picture = ?2 AND picture != '' AND (shared OR user_id = ?1)"
          " UNION ALL SELECT 1 FROM upload_revisions"
          " WHERE picture = ?2 AND picture != '' AND user_id = ?1",
          reader, id)
      .next();
}

std::int64_t bytes_of_pictures_of(Database& database, std::string_view user) {
  Rows rows = database.query("SELECT sum(size) FROM picture_owners WHERE user_id = ?", user);
  return rows.next() ? rows.integer(0) : 0;
}

bool has_pictures(Database& database) { return database.query("SELECT 1 FROM pictures").next(); }

void sweep_pictures(Database& database, std::int64_t now_ms, std::int64_t before_ms) {
  // A salvaged database may have lost a holder.
  database.run(
      "DELETE FROM picture_holds"
      " WHERE holder NOT IN (SELECT id FROM games) AND holder NOT IN (SELECT id FROM campaigns)");
  database.run("UPDATE picture_owners SET wanted_ms = ? WHERE " + is_held("picture_id"), now_ms);
  database.run("DELETE FROM picture_owners WHERE wanted_ms < ?", before_ms);
  database.run("DELETE FROM pictures WHERE id NOT IN (SELECT picture_id FROM picture_owners)" +
               (" AND NOT " + is_held("id")));
}

void remove_pictures_of(Database& database, std::string_view owner) {
  database.run(
      fmt::format("DELETE FROM pictures"
                  " WHERE id IN (SELECT picture_id FROM picture_owners WHERE user_id = ?1)"
                  " AND id NOT IN (SELECT picture_id FROM picture_owners WHERE user_id != ?1)"
                  " AND id NOT IN (SELECT picture_id FROM picture_holds WHERE kind = ?2)"
                  " AND id NOT IN ({})",
                  kLibraryPictures),
      owner, static_cast<int>(PictureHolder::kCampaign));
  database.run("DELETE FROM picture_owners WHERE user_id = ?", owner);
}

void give_pictures(Database& database, std::string_view owner, std::string_view heir) {
  database.run("UPDATE OR REPLACE picture_owners SET user_id = ?2 WHERE user_id = ?1", owner, heir);
}

}  // namespace halfbound::persistence
