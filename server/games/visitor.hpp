#pragma once

#include <string>

#include "server/accounts/accounts.hpp"
#include "server/games/summary.hpp"

namespace halfbound::server {

/// One socket, as the games know it. They hold it weakly, so it may go at any time.
class Visitor {
 public:
  virtual ~Visitor() = default;

  /// Its id is empty if the socket has no credential.
  [[nodiscard]] virtual const User& user() const = 0;
  /// What this visitor's links begin with.
  [[nodiscard]] virtual const std::string& base_url() const = 0;
  virtual void send(const pb::ServerMessage& message) = 0;
  /// The client will connect again, and learn how things stand.
  virtual void hang_up() = 0;

  [[nodiscard]] pb::GameSummary summary(const GameRow& game) const {
    return summary_of(game, user().id, base_url());
  }

  void send_summary(const GameRow& game) {
    pb::ServerMessage message;
    *message.mutable_game_summary() = summary(game);
    send(message);
    ++summaries_sent_;
  }
  [[nodiscard]] std::size_t summaries_sent() const { return summaries_sent_; }

 private:
  std::size_t summaries_sent_ = 0;
};

}  // namespace halfbound::server
