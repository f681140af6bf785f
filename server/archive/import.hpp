#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "server/archive/annotations.hpp"
#include "server/games/edits/sealed_change.hpp"
#include "server/pictures/carried.hpp"
#include "server/records/quota.hpp"

namespace halfbound::server {

/// What to do when a record has moves that the stored battle or campaign lacks.
enum class IfNewer : std::uint8_t { kAsk, kUpdate, kCopy };
/// Parses "", "update" or "copy". Throws Refused for anything else.
IfNewer if_newer_named(std::string_view name);
Refused cannot_update();

/// Stands for whoever runs the command line, who can read and change the whole database anyway.
Account operator_account();

/// A record that has been checked and is ready to store. Its battle starts private.
class GameImport {
 public:
  /// Throws Refused, with the cause, if the record is unfit. `importer_id` may be empty.
  GameImport(std::string_view bytes, const std::string& importer_id, Moment now);
  GameImport(const pb::Record& record, const std::string& importer_id, Moment now);

  struct Stored {
    GameRow row;
    /// The game was already here. `row` is then the existing game's, and nothing has been changed.
    bool already = false;
    /// Set if the record has moves that the existing game lacks.
    std::optional<pb::NewerMoves> newer;
    /// The importer has no room for it, and nothing has been changed.
    bool over_quota = false;
  };
  /// Call this inside a transaction. It throws only StoreError.
  Stored store(Database& database, const Account& importer, IfNewer if_newer);
  /// The stored game that `store` would match the record with, if any.
  [[nodiscard]] std::optional<GameRow> existing_in(Database& database,
                                                   const Account& importer) const;

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }

  // The next three are for a campaign's battle, whose game is known. They throw only StoreError.
  /// Empty unless the record has moves that `existing` lacks. Permission to update is not checked.
  [[nodiscard]] std::optional<pb::NewerMoves> newer_than(Database& database,
                                                         const GameRow& existing) const;
  /// Replaces `existing`, and keeps its people, title and visibility.
  GameRow overwrite(Database& database, const GameRow& existing);
  GameRow store_apart(Database& database);

 private:
  void take_seats(const pb::Record& record);
  void take_stints(const pb::Record& record);
  void take_comments(const pb::Record& record);
  void resume();
  GameRow add(Database& database);
  GameRow write(Database& database);
  /// The digest of the importer's own copy, stored beside another copy of the same battle.
  [[nodiscard]] std::string own_digest() const;
  [[nodiscard]] std::optional<GameRow> duplicate_in(Database& database,
                                                    const Account& importer) const;
  [[nodiscard]] std::optional<GameRow> earlier_import_in(Database& database,
                                                         const Account& importer) const;

  std::vector<pb::Step> steps_;
  GameEdit edit_;
  /// Every record of the same battle has this digest.
  std::string digest_;
  std::string unfinished_digest_;
  std::vector<AnnotationRow> comments_;
  std::vector<persistence::MemoirRow> memoirs_;
  CarriedPictures pictures_;
  std::string importer_id_;
  /// The size of the record in its binary form.
  std::int64_t bytes_ = 0;
};

}  // namespace halfbound::server
