#pragma once

#include <vector>

#include "persistence/database.hpp"

// Scenario files that users have uploaded. Each user's names are her own.
namespace halfbound::persistence {

struct UploadRow {
  std::string user_id;
  std::string name;
  /// The bytes as they were sent.
  std::string file;
  /// Opaque: what a list shows of it.
  std::string listing;
};

/// Replaces one of the same name.
void save_upload(Database& database, const UploadRow& upload, std::int64_t now_ms);
void remove_upload(Database& database, std::string_view user, std::string_view name);

std::optional<std::string> uploaded_file(Database& database, std::string_view user,
                                         std::string_view name);
/// By name, and without their files.
std::vector<UploadRow> uploads_of(Database& database, std::string_view user);

}  // namespace halfbound::persistence
