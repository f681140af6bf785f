#include "server/games/computer.hpp"

#include <algorithm>
#include <thread>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "rules/players/match.hpp"
#include "rules/registry.hpp"
#include "server/games/live_game.hpp"

namespace halfbound::server {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::seconds kRetryAfter(2);

/// One core is left for the network thread.
std::size_t thinking_threads() {
  return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

/// A fault in the bot costs it one decision, and does not stop the game.
pb::Command think(const LiveGame::ComputersTurn& turn) {
  const pb::Scenario& scenario = turn.game.table().field().scenario;
  const auto style =
      turn.seat.computer == pb::COMPUTER_LEVEL_EASY ? players::Style::kEasy : players::Style::kFull;
  const players::Player guarded = [&](const Known& known, const pb::Prompt& prompt,
                                      std::uint64_t seed) {
    const Registered& rule_set = rule_set_of(scenario);
    try {
      pb::Order order = rule_set.bot(known, prompt, seed, style);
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
    : network_(std::move(network)), pace_(pace), thinkers_(thinking_threads()) {}

void Computer::rouse(std::shared_ptr<LiveGame> game) {
  if (!attending_.insert_or_assign(game.get(), true).second) return;
  boost::asio::co_spawn(network_, attend(std::move(game)), boost::asio::detached);
}

awaitable<void> Computer::attend(std::shared_ptr<LiveGame> game) {
  Time not_before;
  bool& roused = attending_.at(game.get());
  while (std::exchange(roused, false) && !stopping_) {
    bool try_later = false;
    try {
      if (co_await answer(*game, not_before)) roused = true;
    } catch (const Refused& refusal) {
      try_later = refusal.code() == pb::REFUSAL_CODE_TOO_FAST;
    } catch (const persistence::StoreError&) {
      try_later = true;
    } catch (const std::exception& error) {
      spdlog::error("the computer has left a game: {}", error.what());
    }
    if (!try_later) continue;
    roused = true;
    co_await sleep_until(steady_clock::now() + kRetryAfter);
  }
  attending_.erase(game.get());
}

awaitable<bool> Computer::answer(LiveGame& game, Time& not_before) {
  const auto turn = co_await game.computers_turn();
  if (!turn) co_return false;
  const auto job = [&turn] { return think(*turn); };
  const pb::Command command = co_await thinkers_.run(job);
  if (game.watched()) co_await sleep_until(not_before);
  // A secret step earns no pause, or the pauses would count them.
  if (co_await game.computers_order(command, turn->game.stored_steps()))
    not_before = steady_clock::now() + pace_;
  co_return true;
}

}  // namespace halfbound::server
