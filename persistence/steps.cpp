#include "persistence/steps.hpp"

#include <fmt/core.h>

namespace halfbound::persistence {

void append_steps(Database& database, std::string_view stream, std::int64_t after,
                  std::span<const std::string> payloads) {
  for (const std::string& payload : payloads) {
    database.run("INSERT INTO steps (stream, number, payload) VALUES (?, ?, ?)", stream, ++after,
                 Blob{payload});
  }
}

std::vector<std::string> read_steps(Database& database, std::string_view stream) {
  std::vector<std::string> payloads;
  Rows rows =
      database.query("SELECT number, payload FROM steps WHERE stream = ? ORDER BY number", stream);
  while (rows.next()) {
    payloads.push_back(rows.bytes(1));
    if (rows.integer(0) != std::ssize(payloads)) {
      throw Damaged(fmt::format("step {} is missing", payloads.size()));
    }
  }
  return payloads;
}

std::string read_step(Database& database, std::string_view stream, std::int64_t number) {
  Rows rows =
      database.query("SELECT payload FROM steps WHERE stream = ? AND number = ?", stream, number);
  if (!rows.next()) throw Damaged(fmt::format("step {} is missing", number));
  return rows.bytes(0);
}

std::int64_t count_steps(Database& database, std::string_view stream) {
  Rows rows = database.query("SELECT count(*) FROM steps WHERE stream = ?", stream);
  return rows.next() ? rows.integer(0) : 0;
}

void delete_steps(Database& database, std::string_view stream) {
  database.run("DELETE FROM steps WHERE stream = ?", stream);
}

}  // namespace halfbound::persistence
