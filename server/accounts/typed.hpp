#pragma once

#include <string>
#include <string_view>

// What people type. Each of these throws Refused if it will not do.
namespace halfbound::server {

/// With its spaces tidied. `what` is "name" or the like.
std::string tidy_line(std::string_view typed, std::size_t longest, std::string_view what);
std::string tidy_name(std::string_view typed);
/// A plain address, with no display name. Empty stays empty.
std::string tidy_email(std::string_view typed);
void check_new_password(std::string_view password);

/// For comparing: tidied, and in lower case. It throws nothing.
std::string key_of(std::string_view typed);

}  // namespace halfbound::server
