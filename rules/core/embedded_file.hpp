#pragma once

#include <span>
#include <string_view>

namespace halfbound {

/// A file that the build has compiled into the program.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

}  // namespace halfbound
