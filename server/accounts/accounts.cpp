#include "server/accounts/accounts.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "rules/core/dice.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/text.hpp"
#include "server/accounts/tokens.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kLongestName = 40;

std::string tidy_name(std::string_view typed) {
  const auto refuse = [](const std::string& why) {
    return Refused(pb::REFUSAL_CODE_MALFORMED, why);
  };
  const auto letters = code_points(typed);
  if (!letters) throw refuse("The name is not UTF-8 text.");
  const std::u32string name = squeezed(*letters);
  if (name.empty()) throw refuse("Type a name for the other players to see.");
  if (name.size() > kLongestName)
    throw refuse(fmt::format("A name has at most {} letters.", kLongestName));
  if (std::ranges::any_of(name, is_control)) throw refuse("A name cannot hold control characters.");
  return to_utf8(name);
}

}  // namespace

std::int64_t system_clock_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

awaitable<Accounts::Guest> Accounts::add_guest(std::string name) {
  Guest guest{{new_id(), tidy_name(name)}, new_secret()};
  const auto add = [&guest, now = clock_()](Database& database) {
    persistence::add_user(database, guest.user, sha256(guest.credential), now);
  };
  co_await store_.write(add);
  co_return guest;
}

awaitable<User> Accounts::rename(User user, std::string name) {
  user.name = tidy_name(name);
  const auto write = [&user](Database& database) { persistence::rename_user(database, user); };
  co_await store_.write(write);
  co_return user;
}

awaitable<std::optional<User>> Accounts::user_with(std::string credential) {
  if (credential.empty()) co_return std::nullopt;
  const auto find = [&credential](Database& database) {
    return persistence::user_with_credential(database, sha256(credential));
  };
  co_return co_await store_.read(find);
}

}  // namespace halfbound::server
