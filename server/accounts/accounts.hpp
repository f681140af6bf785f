#pragma once

#include <cstdint>
#include <functional>

#include "persistence/users.hpp"
#include "server/store/store.hpp"

namespace halfbound::server {

using User = persistence::UserRow;

/// Milliseconds since 1970, UTC.
using Clock = std::function<std::int64_t()>;
std::int64_t system_clock_ms();

class Accounts {
 public:
  struct Guest {
    User user;
    /// It is not kept, so this is the only chance to hand it over.
    std::string credential;
  };

  Accounts(Store& store, Clock clock) : store_(store), clock_(std::move(clock)) {}

  /// Throws Refused if the name will not do.
  awaitable<Guest> add_guest(std::string name);
  /// The same.
  awaitable<User> rename(User user, std::string name);
  awaitable<std::optional<User>> user_with(std::string credential);

 private:
  Store& store_;
  Clock clock_;
};

}  // namespace halfbound::server
