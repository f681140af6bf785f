#include "persistence/uploads.hpp"

namespace halfbound::persistence {

void save_upload(Database& database, const UploadRow& upload, std::int64_t now_ms) {
  database.run(
      "REPLACE INTO uploads (user_id, name, listing, file, uploaded_ms) VALUES (?, ?, ?, ?, ?)",
      upload.user_id, upload.name, Blob{upload.listing}, Blob{upload.file}, now_ms);
}

void remove_upload(Database& database, std::string_view user, std::string_view name) {
  database.run("DELETE FROM uploads WHERE user_id = ? AND name = ?", user, name);
}

std::optional<std::string> uploaded_file(Database& database, std::string_view user,
                                         std::string_view name) {
  Rows rows = database.query("SELECT file FROM uploads WHERE user_id = ? AND name = ?", user, name);
  return rows.next() ? std::optional(rows.bytes(0)) : std::nullopt;
}

std::vector<UploadRow> uploads_of(Database& database, std::string_view user) {
  std::vector<UploadRow> uploads;
  Rows rows =
      database.query("SELECT name, listing FROM uploads WHERE user_id = ? ORDER BY name", user);
  while (rows.next()) uploads.push_back({std::string(user), rows.bytes(0), {}, rows.bytes(1)});
  return uploads;
}

}  // namespace halfbound::persistence
