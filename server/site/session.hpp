#pragma once

#include <map>

#include "server/net/site.hpp"
#include "server/site/house.hpp"
#include "server/site/wire.hpp"

namespace halfbound::server {

/// The protocol, on one WebSocket: each request gets one reply.
class Session final : public net::Conversation,
                      public Visitor,
                      public std::enable_shared_from_this<Session> {
 public:
  Session(const House& house, std::string base_url, Encoding encoding,
          std::shared_ptr<net::Socket> socket)
      : house_(house),
        base_url_(std::move(base_url)),
        encoding_(encoding),
        socket_(std::move(socket)) {}

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() override;

  /// Says whose it is: first of all, and whenever the account changes.
  void welcome(const Account& account);
  /// It is closed, and whatever it has sent meanwhile is refused.
  void sign_out();

  awaitable<void> on_message(const std::string& message, bool is_text) override;
  void on_message_too_large() override;
  void on_line_cut() override;

  [[nodiscard]] const Account& user() const override { return account_; }
  [[nodiscard]] pb::GameSummary summary(const GameRow& game) const override;
  [[nodiscard]] bool takes_text() const override { return encoding_ == Encoding::kJson; }
  [[nodiscard]] std::string encode(const pb::ServerMessage& message) const override {
    return server::encode(message, encoding_);
  }
  void send_encoded(std::string_view message) override;
  void hang_up() override { socket_->close(); }

 private:
  using Request = pb::ClientMessage;

  void read(const std::string& message, bool is_text, Request& request) const;
  void admit(const Request& request);
  void refuse(std::uint32_t request_id, const std::exception& error);

  // In requests.cpp. Each of these is false if the request is not one of its kinds.
  awaitable<void> serve(const Request& request);
  awaitable<bool> serve_table(const Account& user, const Request& request,
                              pb::ServerMessage& reply);
  awaitable<bool> serve_lobby(const Account& user, const Request& request,
                              pb::ServerMessage& reply);
  awaitable<bool> serve_club(const Account& user, const Request& request, pb::ServerMessage& reply);
  awaitable<bool> serve_archive(const Account& user, const Request& request,
                                pb::ServerMessage& reply);
  awaitable<bool> serve_campaigns(const Account& user, const Request& request,
                                  pb::ServerMessage& reply);
  awaitable<void> watch(const Request& request);
  void serve_at_once(const Request& request);

  const House& house_;
  std::string base_url_;
  Encoding encoding_;
  std::shared_ptr<net::Socket> socket_;
  Account account_;
  bool signed_out_ = false;
  Allowance messages_{{.per_second = 60, .burst = 200}};
  /// Each refusal spends one, and a client that has none left is not listening.
  Allowance refusals_{{.per_second = 60, .burst = 1000}};
  /// By game and seat. Holding a game keeps it in memory.
  std::map<std::pair<std::string, std::uint32_t>, std::shared_ptr<LiveGame>> watching_;
};

}  // namespace halfbound::server
