#pragma once

#include <array>
#include <optional>

#include "clients/bench/line.hpp"
#include "rules/core/rule_set.hpp"
#include "rules/players/player.hpp"

namespace halfbound::bench {

/// Two guests, who play one Germantown after another as the computer would.
class Table {
 public:
  Table(const boost::asio::any_io_executor& executor, std::uint64_t seed);

  awaitable<void> open(const Address& address);
  /// Works out the next order, having begun a new game if the last is over. Returns its kind.
  awaitable<std::string> think();
  /// Sends it. True once it is accepted, and false if it is refused.
  awaitable<bool> order();

  /// Those that have been played to their end.
  [[nodiscard]] int games() const { return games_; }

 private:
  struct Seat {
    Line line;
    pb::View view;
    std::optional<pb::Prompt> prompt;
    std::uint32_t step = 0;
  };

  awaitable<void> begin_game();
  awaitable<void> watch(Seat& seat);
  /// Takes in what is pushed meanwhile. The reply is left in `heard_`.
  awaitable<void> ask(Seat& seat, pb::ClientMessage& request);
  /// The same, but a refusal is thrown.
  awaitable<void> demand(Seat& seat, pb::ClientMessage& request);
  awaitable<void> listen(Seat& seat);
  template <class Message>
  static void follow(Message& message, Seat& seat);

  std::array<Seat, 2> seats_;
  std::uint64_t seed_;
  std::string game_;
  int games_ = 0;
  std::uint32_t requests_ = 0;
  pb::ServerMessage heard_;
  /// The order that has been thought of, and whose it is.
  pb::ClientMessage next_;
  Seat* asked_ = nullptr;
  /// The latest that either seat has heard of.
  std::uint32_t step_ = 0;
};

}  // namespace halfbound::bench
