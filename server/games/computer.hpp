#pragma once

#include <chrono>
#include <memory>
#include <unordered_map>

#include <boost/asio/any_io_executor.hpp>

#include "halfbound/v1/analysis.pb.h"
#include "rules/core/game.hpp"
#include "server/base/fair_pool.hpp"

namespace halfbound::server {

class LiveGame;

/// Plays every seat that the computer holds. It thinks on threads of its own, and its answers are
/// checked and stored as anyone's are.
class Computer {
 public:
  /// `pace` is the least time between two of its steps that someone is watching.
  Computer(boost::asio::any_io_executor network, std::chrono::milliseconds pace);

  /// Starts playing the game, and goes on until it waits only for people.
  void wake(std::shared_ptr<LiveGame> game);

  /// What the expert would answer for a seat that is being asked, or with none, for the side. Each
  /// asker has one question thought about at a time.
  awaitable<pb::Advice> advise(const std::string& asker, const Game& game, Side side,
                               SeatId seat = 0);

  /// Lets the steps in progress finish, and starts no more.
  void stop() { stopping_ = true; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  awaitable<void> play_on(std::shared_ptr<LiveGame> game);
  /// False if there was nothing to answer.
  awaitable<bool> answer(LiveGame& game, Time& not_before);

  boost::asio::any_io_executor network_;
  std::chrono::milliseconds pace_;
  /// Games that nobody is watching have threads of their own, so they never delay one that is.
  FairPool watched_;
  FairPool unwatched_;
  FairPool advisers_;
  /// The games being played, and whether each has been woken again since it was last looked at.
  std::unordered_map<const LiveGame*, bool> playing_;
  bool stopping_ = false;
};

}  // namespace halfbound::server
