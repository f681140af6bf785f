#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>

namespace halfbound::server {

struct BackupOptions {
  /// Empty for none.
  std::string folder;
  int every_hours = 24;
  int keep = 14;
};

/// Backs the database up on a thread of its own, for as long as it lives. The files' names hold
/// their times, so a restart neither skips a backup nor makes one more.
class Backups {
 public:
  /// The clock is in milliseconds since 1970. Throws if the folder cannot be made.
  Backups(std::string database, BackupOptions options, std::function<std::int64_t()> clock);

  /// When the last was made, or 0.
  [[nodiscard]] std::int64_t latest_ms() const { return latest_ms_; }

 private:
  void run(const std::stop_token& stop);
  /// Returns when to look again.
  [[nodiscard]] std::int64_t back_up_if_due(std::int64_t now_ms);

  std::string database_;
  BackupOptions options_;
  std::function<std::int64_t()> clock_;
  std::atomic<std::int64_t> latest_ms_ = 0;
  std::jthread thread_;
};

}  // namespace halfbound::server
