#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace halfbound::server {

/// A web address as a browser writes its origin: lower case, with no usual port. Empty unless it is
/// http or https, with a host and nothing after it but perhaps a slash.
std::optional<std::string> origin_of(std::string_view url);

/// Empty if an escape is malformed.
std::string percent_decoded(std::string_view text);

}  // namespace halfbound::server
