#include "server/pictures/pictures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "halfbound/core/v1/limits.pb.h"
#include "rules/core/dice.hpp"
#include "server/records/access.hpp"
#include "server/records/campaign_access.hpp"

namespace halfbound::server {
namespace {

bool may_see_holder(persistence::Database& database, const Account& user,
                    const persistence::PictureHold& hold) {
  const bool admitted = user.membership == pb::MEMBERSHIP_MEMBER;
  if (hold.kind == PictureHolder::kCampaign) {
    const auto campaign = persistence::find_campaign(database, hold.holder);
    return admitted && campaign && may_look_on(*campaign, user);
  }
  const auto game = persistence::find_game(database, hold.holder);
  if (!game) return false;
  if (admitted && may_watch(*game, user) && hold.kind != PictureHolder::kCover) return true;
  return hold.kind != PictureHolder::kUnconfirmedResult &&
         ledger_of(*game).visibility() == pb::VISIBILITY_PUBLIC;
}

}  // namespace

std::string picture_id_of(std::string_view jpeg) {
  const std::string digest = sha256(jpeg).substr(0, persistence::kPictureIdDigits / 2);
  const std::vector<unsigned char> bytes(digest.begin(), digest.end());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool may_see_picture(persistence::Database& database, const Account& user, std::string_view id) {
  if (user.membership == pb::MEMBERSHIP_MEMBER &&
      (persistence::owns_picture(database, user.id, id) ||
       persistence::is_library_picture_for(database, user.id, id)))
    return true;
  return std::ranges::any_of(
      persistence::holds_on(database, id),
      [&](const persistence::PictureHold& hold) { return may_see_holder(database, user, hold); });
}

void require_pictures(persistence::Database& database, const Account& user,
                      std::span<const std::string> ids) {
  constexpr std::size_t kMost = pb::LIMIT_BATTLE_PICTURES;
  if (ids.size() > kMost)
    throw Refused(pb::REFUSAL_CODE_LIMIT, fmt::format("A battle may have {} photographs.", kMost));
  for (const std::string& id : ids) {
    if (!may_see_picture(database, user, id))
      throw Refused(pb::REFUSAL_CODE_NOT_FOUND,
                    "One of the photographs is not on this server. Take it off, and add it again.");
  }
}

std::optional<std::string> fault_in_map_picture(persistence::Database& database,
                                                const Account& user, const std::string& id) {
  if (id.empty() || may_see_picture(database, user, id)) return std::nullopt;
  return "the map's picture is not on this server, or is not yours to see. Choose it again in the "
         "editor, or leave it out";
}

}  // namespace halfbound::server
