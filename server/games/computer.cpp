#include "server/games/computer.hpp"

#include <algorithm>
#include <thread>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "rules/analysis/advice.hpp"
#include "rules/players/match.hpp"
#include "rules/registry.hpp"
#include "server/games/orders.hpp"

namespace halfbound::server {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::seconds kRetryAfter(2);

// More than there are cores, so that the system shares them out and one long thought delays no
// other.
constexpr std::size_t kThreadsForWatchedGames = 8;
constexpr std::size_t kThreadsForAdvice = 2;

/// One core is left for the network thread.
std::size_t threads_for_unwatched_games() {
  return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

/// A copy of the game for the computer to think over, while the game itself serves other requests.
struct ComputersTurn {
  Game game;
  SeatRow seat;
  std::uint64_t seed;
  std::string owner;
};

/// The user or campaign whose share of the computer the game takes.
std::string owner_of(const GameRow& row) {
  const auto player =
      std::ranges::find_if(row.seats, [](const SeatRow& seat) { return !seat.user.id.empty(); });
  if (player != row.seats.end()) return player->user.id;
  return row.umpire.user.id.empty() ? row.entry.importer_id + row.campaign_link.campaign
                                    : row.umpire.user.id;
}

/// Empty unless the game is waiting for a seat that the computer plays.
awaitable<std::optional<ComputersTurn>> computers_turn(LiveGame& game) {
  const AsyncMutex::Lock held = co_await game.lock();
  const LoadedGame& now = game.loaded();
  const SeatRow* seat = computer_awaited(now.row, now.ledger, now.game);
  if (seat == nullptr) co_return std::nullopt;
  ComputersTurn turn{now.game, *seat, players::secret_seed(now.row.dice_key, side_of(*seat)),
                     owner_of(now.row)};
  co_return turn;
}

std::string_view player_at_level(int level) {
  if (level == pb::COMPUTER_LEVEL_EXPERT) return "expert";
  return level == pb::COMPUTER_LEVEL_EASY ? "easy" : "bot";
}

/// If the bot throws or gives an illegal order, the default answer is used and the game goes on.
pb::Command think(const ComputersTurn& turn) {
  const pb::Scenario& scenario = turn.game.table().field().scenario;
  const players::Player guarded = [&](const KnownState& known, const pb::Prompt& prompt,
                                      std::uint64_t seed) {
    const RuleSetEntry& rule_set = rule_set_of(scenario);
    try {
      pb::Order order = rule_set.player(player_at_level(turn.seat.computer))(known, prompt, seed);
      refuse_if(rule_set.rules->check(known, prompt.question(), order));
      return order;
    } catch (const std::exception& error) {
      spdlog::error("the computer gives the default answer in {}: {}", scenario.name(),
                    error.what());
      return prompt.default_answer();
    }
  };
  return players::computer_command(turn.game, side_of(turn.seat), guarded, turn.seed, turn.seat.id);
}

awaitable<void> sleep_until(steady_clock::time_point time) {
  if (time <= steady_clock::now()) co_return;
  boost::asio::steady_timer timer(co_await boost::asio::this_coro::executor, time);
  co_await timer.async_wait(boost::asio::use_awaitable);
}

}  // namespace

Computer::Computer(boost::asio::any_io_executor network, std::chrono::milliseconds pace)
    : network_(std::move(network)),
      pace_(pace),
      watched_(kThreadsForWatchedGames),
      unwatched_(threads_for_unwatched_games()),
      advisers_(kThreadsForAdvice) {}

awaitable<pb::Advice> Computer::advise(const std::string& asker, const Game& game, Side side,
                                       SeatId seat) {
  pb::Advice advice;
  const std::function<void()> job = [&] {
    try {
      advice = analysis::advise(game, side, seat);
    } catch (const std::exception& error) {
      spdlog::error("the computer has no advice in {}: {}", game.table().field().scenario.name(),
                    error.what());
      refuse_if("The computer can make nothing of this position.");
    }
  };
  co_await advisers_.run(asker, job);
  co_return advice;
}

void Computer::wake(std::shared_ptr<LiveGame> game) {
  if (!playing_.insert_or_assign(game.get(), true).second) return;
  boost::asio::co_spawn(network_, play_on(std::move(game)), boost::asio::detached);
}

awaitable<void> Computer::play_on(std::shared_ptr<LiveGame> game) {
  Time not_before;
  bool& woken = playing_.at(game.get());
  while (std::exchange(woken, false) && !stopping_) {
    bool try_later = false;
    try {
      if (co_await answer(*game, not_before)) woken = true;
    } catch (const Refused& refusal) {
      try_later = refusal.code() == pb::REFUSAL_CODE_TOO_FAST;
    } catch (const persistence::StoreError&) {
      try_later = true;
    } catch (const std::exception& error) {
      spdlog::error("the computer has left a game: {}", error.what());
    }
    if (!try_later) continue;
    woken = true;
    co_await sleep_until(steady_clock::now() + kRetryAfter);
  }
  playing_.erase(game.get());
}

awaitable<bool> Computer::answer(LiveGame& game, Time& not_before) {
  const auto turn = co_await computers_turn(game);
  if (!turn) co_return false;
  pb::Command command;
  const std::function<void()> job = [&] { command = think(*turn); };
  co_await (game.watched() ? watched_ : unwatched_).run(turn->owner, job);
  if (game.watched()) co_await sleep_until(not_before);
  // No pause follows a secret step, or a watcher could count secret steps by the pauses.
  if (co_await send_computers_order(game, command, turn->game.stored_steps()))
    not_before = steady_clock::now() + pace_;
  co_return true;
}

}  // namespace halfbound::server
