#pragma once

#include <string>

namespace halfbound::cli {

/// It stops once it has more than `limit` bytes. Throws, with the cause, if it cannot be read.
std::string read_file(const std::string& path, std::size_t limit);

}  // namespace halfbound::cli
