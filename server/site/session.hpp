#pragma once

#include <map>

#include "server/games/hall.hpp"
#include "server/net/site.hpp"
#include "server/site/rate_limit.hpp"
#include "server/site/wire.hpp"

namespace halfbound::server {

/// The limits that outlast one socket.
struct RateLimits {
  bool enforced = true;
  Allowances guests_by_address{{.per_second = 0.1, .burst = 50}};
  Allowances changes_by_user{{.per_second = 0.5, .burst = 30}};
  Allowances games_by_user{{.per_second = 0.1, .burst = 20}};

  void tidy(Allowance::Time now) {
    for (Allowances* each : {&guests_by_address, &changes_by_user, &games_by_user}) each->tidy(now);
  }
};

/// The protocol, on one WebSocket: each request gets one reply.
class Session final : public net::Conversation,
                      public Visitor,
                      public std::enable_shared_from_this<Session> {
 public:
  struct Caller {
    User user;
    std::string base_url;
    Encoding encoding;
  };

  /// Sends the Welcome.
  Session(Hall& hall, RateLimits& limits, Caller caller, std::shared_ptr<net::Socket> socket);

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() override;

  awaitable<void> on_message(const std::string& message, bool is_text) override;
  void on_message_too_large() override;

  [[nodiscard]] const User& user() const override { return caller_.user; }
  [[nodiscard]] const std::string& base_url() const override { return caller_.base_url; }
  void send(const pb::ServerMessage& message) override;
  void hang_up() override { socket_->close(); }

 private:
  void read(const std::string& message, bool is_text, pb::ClientMessage& request) const;
  void admit(const pb::ClientMessage& request);
  awaitable<void> serve(const pb::ClientMessage& request);
  awaitable<void> watch(const pb::ClientMessage& request);
  void unwatch(const pb::Unwatch& request);
  void refuse(std::uint32_t request_id, const std::exception& error);

  Hall& hall_;
  RateLimits& limits_;
  Caller caller_;
  std::shared_ptr<net::Socket> socket_;
  Allowance messages_{{.per_second = 60, .burst = 200}};
  /// Each refusal spends one, and a client that has none left is not listening.
  Allowance refusals_{{.per_second = 60, .burst = 1000}};
  /// By game and seat. Holding a game keeps it in memory.
  std::map<std::pair<std::string, std::uint32_t>, std::shared_ptr<LiveGame>> watching_;
};

}  // namespace halfbound::server
