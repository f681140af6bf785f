#pragma once

#include "server/records/game_row.hpp"

// What the link of a public battle shows elsewhere: a title, a summary and a cover.
namespace halfbound::server {

/// Its text is the users' own, and is not escaped.
struct LinkPreview {
  std::string title;
  std::string summary;
  /// The id of a picture, or empty.
  std::string cover;
};

/// Empty alike for a game that is not public, and for one that does not exist.
std::optional<LinkPreview> link_preview_of(persistence::Database& database,
                                           std::string_view game_id);

/// See Review.wants_cover.
bool wants_cover(persistence::Database& database, const GameRow& game, const Account& user);
/// Stores the cover, or else returns why not. It does not throw that, since it runs in a commit.
std::optional<Refused> store_cover(persistence::Database& database, const Account& user,
                                   const pb::SetCover& request);

}  // namespace halfbound::server
