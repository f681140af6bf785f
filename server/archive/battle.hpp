#pragma once

#include <span>

#include "persistence/annotations.hpp"
#include "persistence/memoirs.hpp"
#include "server/pictures/carried.hpp"
#include "server/records/summary.hpp"
#include "server/store/store.hpp"

namespace halfbound::server {

using Steps = std::span<const pb::Step>;

/// A stored game, read whole.
struct StoredBattle {
  GameRow row;
  std::vector<pb::Step> steps;
  /// The comments, and the reader's bookmarks.
  std::vector<persistence::AnnotationRow> annotations;
  /// The game's campaign is not closed, so its secrets are kept from this reader even at its end.
  bool sealed = false;
  /// Its photographs, which are read only for an export.
  CarriedPictures pictures;
  /// It is read only for a review or a report, and only for one who may have it.
  std::optional<pb::Analysis> analysis;
  /// Every account, including those that are secrets from this reader.
  std::vector<persistence::MemoirRow> memoirs;

  [[nodiscard]] bool over() const { return row.entry.outcome != 0; }
  /// Whether the reader may see the dice key and every ruling.
  [[nodiscard]] bool all_is_open() const { return over() && !sealed; }
};

/// Throws Refused unless the game exists and the requester may see it.
GameRow visible_game(Database& database, std::string_view id, const Account& requester);
StoredBattle read_battle(Database& database, std::string_view id, const Account& requester);

/// The eyes that the user may see the game with, the most revealing first.
std::vector<pb::Eyes> eyes_allowed(const GameRow& game, const User& user);
/// With none asked for, the most revealing eyes. Throws Refused if `asked` is not allowed.
pb::Eyes eyes_granted(const GameRow& game, const User& user, pb::Eyes asked);

}  // namespace halfbound::server
