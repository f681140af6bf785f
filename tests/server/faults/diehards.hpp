#pragma once

#include <atomic>
#include <list>
#include <thread>

#include "tests/server/client.hpp"

namespace halfbound::test {

/// Pairs of players, each pair on a thread, who play game after game at random. Whatever happens
/// to their sockets, they connect again and send the same order until it has an answer.
class Diehards {
 public:
  /// They give up once each pair has finished `games`. `port` is the server's unless it is given.
  Diehards(const RunningServer& server, const std::string& scenario, int pairs,
           int games = 1'000'000, std::uint16_t port = 0);
  Diehards(const Diehards&) = delete;
  Diehards& operator=(const Diehards&) = delete;
  ~Diehards();

  struct Counts {
    std::atomic<int> accepted;
    /// Accepted when they were sent again, having been stored the first time.
    std::atomic<int> repeats;
    /// Sent, and the socket closed with no answer.
    std::atomic<int> in_doubt;
    std::atomic<int> told_to_retry;
    std::atomic<int> games;
  };
  [[nodiscard]] const Counts& counts() const { return counts_; }

  void follow(const RunningServer& server) { port_ = server.port(); }
  /// Until the count has risen by so many. Two minutes with no order accepted is a failure.
  void await(const std::atomic<int>& count, int more) const;
  /// Has each pair settle its last order, and stop. Then checks that the database holds just what
  /// they were told: each accepted order once, at its step, and the tables as they last saw them.
  void stop_and_check(const RunningServer& server);

 private:
  class Table;

  std::atomic<std::uint16_t> port_;
  Counts counts_{};
  std::list<Table> tables_;
  std::list<std::jthread> threads_;
};

}  // namespace halfbound::test
