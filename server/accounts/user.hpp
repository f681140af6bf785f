#pragma once

#include <cstdint>
#include <functional>

#include "halfbound/v1/account.pb.h"
#include "persistence/users.hpp"
#include "rules/core/errors.hpp"

namespace halfbound::server {

using User = persistence::UserRow;
using Account = persistence::AccountRow;

/// Milliseconds since 1970, UTC.
using Clock = std::function<std::int64_t()>;
std::int64_t system_clock_ms();

pb::User message_of(const User& user);
/// As an administrator sees it.
pb::Account account_message(const Account& account);
/// As its owner does.
pb::Account own_account_message(const Account& account);

/// Whether it is neither disabled nor erased.
bool may_sign_in(const Account& account);

/// Throws Refused if she has yet to be admitted.
void require_member(const Account& account);

inline Refused not_signed_in() { return {pb::REFUSAL_CODE_NOT_SIGNED_IN, "Give your name first."}; }
inline Refused malformed(const std::string& why) { return {pb::REFUSAL_CODE_MALFORMED, why}; }
inline Refused forbidden(const std::string& why) { return {pb::REFUSAL_CODE_FORBIDDEN, why}; }

}  // namespace halfbound::server
