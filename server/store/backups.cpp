#include "server/store/backups.hpp"

#include <condition_variable>
#include <ctime>
#include <filesystem>
#include <map>

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "persistence/file.hpp"
#include "persistence/upkeep.hpp"
#include "server/store/workers.hpp"

namespace halfbound::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMsInAnHour = 3'600'000;
constexpr std::int64_t kAfterAFailureMs = 600'000;
// It looks, rather than sleeps until the next, because the system's clock may be set meanwhile.
constexpr std::chrono::milliseconds kLookAtTheClockEvery(500);

/// "club-20260101T000000Z.db"
std::string backup_name(const std::string& stem, std::int64_t time_ms) {
  return fmt::format("{}-{:%Y%m%dT%H%M%S}Z.db", stem, fmt::gmtime(time_ms / 1000));
}

/// By time. Any other file in the folder is somebody else's.
std::map<std::int64_t, fs::path> backups_in(const fs::path& folder, const std::string& stem) {
  std::map<std::int64_t, fs::path> found;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const std::string name = file.filename();
    std::tm time{};
    if (!name.starts_with(stem) || strptime(&name[stem.size()], "-%Y%m%dT%H%M%S", &time) == nullptr)
      continue;
    const std::int64_t time_ms = std::int64_t{1000} * timegm(&time);
    if (name == backup_name(stem, time_ms)) found[time_ms] = file;
  }
  return found;
}

}  // namespace

Backups::Backups(std::string database, BackupOptions options, std::function<std::int64_t()> clock)
    : database_(std::move(database)), options_(std::move(options)), clock_(std::move(clock)) {
  if (options_.folder.empty()) return;
  std::error_code error;
  fs::create_directories(options_.folder, error);
  if (error) {
    throw std::runtime_error(
        fmt::format("cannot keep backups in {}: {}", options_.folder, error.message()));
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

std::int64_t Backups::back_up_if_due(std::int64_t now_ms) {
  const std::string stem = fs::path(database_).stem();
  const std::int64_t every_ms = options_.every_hours * kMsInAnHour;
  auto kept = backups_in(options_.folder, stem);
  // One that was made while the clock was ahead must not put off the rest, nor outlast them.
  kept.erase(kept.upper_bound(now_ms + every_ms), kept.end());
  if (!kept.empty()) latest_ms_ = kept.rbegin()->first;
  if (!kept.empty() && latest_ms_ + every_ms > now_ms) return latest_ms_ + every_ms;

  const fs::path file = fs::path(options_.folder) / backup_name(stem, now_ms);
  persistence::Database database = persistence::open_to_read(database_);
  persistence::back_up(database, file);
  latest_ms_ = now_ms;
  // Only now, so that a failure never costs an old one.
  while (std::ssize(kept) >= options_.keep) fs::remove(kept.extract(kept.begin()).mapped());
  spdlog::info("backed up to {}", file.string());
  return now_ms + every_ms;
}

void Backups::run(const std::stop_token& stop) {
  give_way();
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  for (std::int64_t due_ms = 0; !stop.stop_requested();) {
    const std::int64_t now_ms = clock_();
    try {
      if (now_ms >= due_ms) due_ms = back_up_if_due(now_ms);
    } catch (const std::exception& error) {
      spdlog::error("{}", error.what());
      due_ms = now_ms + kAfterAFailureMs;
    }
    never.wait_for(lock, stop, kLookAtTheClockEvery, [] { return false; });
  }
}

}  // namespace halfbound::server
