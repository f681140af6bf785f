#pragma once

#include <cstddef>
#include <string>

namespace halfbound::server {

std::string random_bytes(std::size_t count);

/// 80 random bits as lower-case letters and digits, so that it is safe in a path or as an argument.
std::string new_id();
/// 160 random bits, written the same way.
std::string new_secret();

}  // namespace halfbound::server
