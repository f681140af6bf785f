#pragma once

#include "server/archive/battle.hpp"

// Comments and bookmarks.
namespace halfbound::server {

using persistence::AnnotationRow;

inline constexpr int kMostComments = 500;
inline constexpr int kMostBookmarks = 100;

/// What a game's annotations may be pinned to.
struct Pinboard {
  explicit Pinboard(Steps steps);

  /// It has no game, writer or time yet. Throws Refused if it will not do.
  [[nodiscard]] AnnotationRow row_for(const pb::Annotation& annotation) const;

  std::uint32_t last_step = 0;
  Distance width = 0;
  Distance depth = 0;
};

/// Throws Refused, unless it was saved.
void require_saved(persistence::Saved saved, const AnnotationRow& row);

bool may_delete(const AnnotationRow& annotation, const GameRow& game, const Account& user);

pb::Annotations annotations_message(const std::vector<AnnotationRow>& rows, const GameRow& game,
                                    const Account& reader);

}  // namespace halfbound::server
