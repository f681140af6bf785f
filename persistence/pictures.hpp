#pragma once

#include <span>

#include "persistence/database.hpp"

// Pictures, who has sent each, and what holds it. An id follows from the picture's bytes.
namespace halfbound::persistence {

inline constexpr std::size_t kPictureIdDigits = 32;

/// The numbers are stored.
enum class PictureHolder : std::uint8_t {
  /// A game, for its photographs.
  kBattle = 1,
  /// A game, for the photographs of a result that awaits the umpire. They are not exported.
  kUnconfirmedResult = 2,
  /// A campaign, for its map.
  kCampaign = 3,
  /// A game, for the previews of its link. It is not exported.
  kCover = 4
};

struct PictureHold {
  PictureHolder kind = PictureHolder::kBattle;
  std::string holder;
};

/// Both are empty if the game has no cover.
struct Cover {
  std::string picture;
  /// How far the battle had got. This layer does not read it.
  std::string stage;
};

/// Sending a picture again changes nothing but its date. `owner` may be empty, for nobody.
void add_picture(Database& database, std::string_view id, std::string_view jpeg,
                 std::string_view owner, std::int64_t now_ms);
/// Replaces all that the thing holds. Call it in the thing's own commit. It passes over an id that
/// names no picture, so the caller must have checked that the user may see each.
void hold_pictures(Database& database, PictureHolder kind, std::string_view holder,
                   std::span<const std::string> ids);
/// For a draft that has just been stored: keeps those of its owner's pictures that its text names.
void hold_pictures_in_draft(Database& database, std::string_view owner, std::string_view draft,
                            std::string_view file);
/// For a game or a campaign that is being deleted. Pictures that nothing else holds go with it.
void release_pictures(Database& database, PictureHolder kind, std::string_view holder);

/// The cover that it replaces is deleted, unless something else holds it.
void save_cover(Database& database, std::string_view game, const Cover& cover);
Cover cover_of(Database& database, std::string_view game);

std::optional<std::string> picture_bytes(Database& database, std::string_view id);
/// Zero if there is no such picture.
std::int64_t picture_size(Database& database, std::string_view id);
/// In the order that they were given.
std::vector<std::string> pictures_held(Database& database, PictureHolder kind,
                                       std::string_view holder);
std::vector<PictureHold> holds_on(Database& database, std::string_view id);
bool owns_picture(Database& database, std::string_view user, std::string_view id);
/// Whether a campaign in the library has the picture, and is the reader's own or shared.
bool is_library_picture_for(Database& database, std::string_view reader, std::string_view id);
std::int64_t bytes_of_pictures_of(Database& database, std::string_view user);
bool has_pictures(Database& database);

/// Notes which pictures are held now, and deletes those that nothing has held since `before_ms`.
void sweep_pictures(Database& database, std::int64_t now_ms, std::int64_t before_ms);
/// Deletes the pictures that nobody else has sent, except the map of a campaign, which goes on.
void remove_pictures_of(Database& database, std::string_view owner);
void give_pictures(Database& database, std::string_view owner, std::string_view heir);

}  // namespace halfbound::persistence
