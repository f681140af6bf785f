#include "server/games/timekeeper.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "persistence/club.hpp"

namespace halfbound::server {
namespace {

// It looks, rather than sleeps until the next, because the system's clock may be set meanwhile.
constexpr std::chrono::milliseconds kTick(100);
// A crash gives back to the players up to this much of the time before it.
constexpr std::int64_t kNoteAliveEveryMs = 10'000;

}  // namespace

awaitable<void> Timekeeper::open() {
  const auto write = [this, now = clock_()](Database& database) {
    down_ms_ = persistence::note_start(database, now);
  };
  co_await store_.write(write);
}

Moment Timekeeper::now() const {
  const std::int64_t utc = clock_();
  return {utc, utc - down_ms_};
}

void Timekeeper::set_alarm(const std::string& game, std::int64_t served_ms, Ring ring) {
  if (const auto old = by_game_.extract(game)) alarms_.erase({old.mapped(), game});
  if (served_ms == 0) return;
  by_game_[game] = served_ms;
  alarms_.emplace(std::pair(served_ms, game), std::move(ring));
}

awaitable<void> Timekeeper::note_alive() {
  const auto write = [now = clock_()](Database& database) {
    persistence::note_alive(database, now);
  };
  try {
    co_await store_.write(write);
  } catch (const persistence::StoreError& error) {
    spdlog::error("the database failed: {}", error.what());
  }
}

awaitable<void> Timekeeper::run(Ring ring) {
  std::int64_t noted_ms = now().served_ms;
  while (!stopping_) {
    const std::int64_t served_ms = now().served_ms;
    while (!alarms_.empty() && alarms_.begin()->first.first <= served_ms) {
      const auto alarm = alarms_.extract(alarms_.begin());
      by_game_.erase(alarm.key().second);
      (alarm.mapped() ? alarm.mapped() : ring)(alarm.key().second);
    }
    // With no alarm, no clock is running, and it matters to nobody when the server was up.
    if (!alarms_.empty() && served_ms >= noted_ms + kNoteAliveEveryMs) {
      noted_ms = served_ms;
      co_await note_alive();
    }
    boost::system::error_code cancelled;
    timer_.expires_after(kTick);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
  if (!alarms_.empty()) co_await note_alive();
}

void Timekeeper::stop() {
  stopping_ = true;
  timer_.cancel();
}

}  // namespace halfbound::server
