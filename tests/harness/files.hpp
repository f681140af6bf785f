#pragma once

#include <filesystem>
#include <string>

namespace halfbound::test {

/// A new, empty folder, removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string operator/(const std::string& name) const { return folder_ / name; }
  /// Returns its path.
  [[nodiscard]] std::string write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path folder_;
};

std::string contents_of(const std::string& path);

/// From the root of the tree.
inline std::string source_path(const std::string& path) { return HALFBOUND_SOURCE_DIR "/" + path; }

}  // namespace halfbound::test
