#include "server/records/quota.hpp"

#include <fmt/format.h>

#include "persistence/imports.hpp"
#include "persistence/memoirs.hpp"
#include "persistence/pictures.hpp"

namespace halfbound::server {
namespace {

constexpr std::int64_t kMegabyte = 1'000'000;

/// A battle's record is about a tenth of a megabyte, and a long campaign's some tens of them.
std::int64_t quota_in_megabytes(const Account& user) { return is_guest(user) ? 50 : 1000; }

}  // namespace

bool has_room_for(persistence::Database& database, const Account& user, std::int64_t bytes) {
  if (user.administrator) return true;
  const std::int64_t kept = persistence::bytes_imported_by(database, user.id) +
                            persistence::bytes_of_memoirs_by(database, user.id) +
                            persistence::bytes_of_pictures_of(database, user.id);
  return kept + bytes <= quota_in_megabytes(user) * kMegabyte;
}

Refused over_quota(const Account& user) {
  return {
      pb::REFUSAL_CODE_LIMIT,
      fmt::format("You may keep {} MB of pictures and imported battles and campaigns. {}",
                  quota_in_megabytes(user),
                  is_guest(user) ? "Delete some, or add a password to your account for more room."
                                 : "Delete some first.")};
}

}  // namespace halfbound::server
