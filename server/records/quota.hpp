#pragma once

#include "persistence/database.hpp"
#include "server/accounts/user.hpp"

// How much a user may keep of pictures, accounts and imported records, taken together.
namespace halfbound::server {

/// Whether the user's quota has room for so many more bytes. An administrator has no quota.
bool has_room_for(persistence::Database& database, const Account& user, std::int64_t bytes);
Refused over_quota(const Account& user);

}  // namespace halfbound::server
