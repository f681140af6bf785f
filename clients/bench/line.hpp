#pragma once

#include <memory>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>

#include "halfbound/v1/protocol.pb.h"
#include "rules/core/basics.hpp"

namespace halfbound::bench {

using boost::asio::awaitable;

struct Address {
  std::string host;
  std::string port;
  std::string path;
};

/// From ws://HOST:PORT/ws. Throws std::invalid_argument if it is not of that form.
Address address_in(const std::string& url);

/// One player's WebSocket. Each call throws if the server goes away.
class Line {
 public:
  explicit Line(boost::asio::io_context& io);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line();

  static constexpr const char* kUploaded = "own/benchmark";

  /// As a new guest, who uploads the scenario unless it is empty.
  awaitable<void> open(const Address& address, const std::string& scenario);
  awaitable<void> send(const pb::ClientMessage& message);
  awaitable<std::shared_ptr<const pb::ServerMessage>> receive();

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace halfbound::bench
