#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <boost/asio/io_context.hpp>

#include "server/net/site.hpp"

namespace halfbound::net {

/// Accepts connections, and serves HTTP and WebSockets on them. It must outlive `io.run()`.
class Listener {
 public:
  /// Takes the port, or throws std::runtime_error with one clear line.
  Listener(boost::asio::io_context& io, const std::string& host, std::uint16_t port);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  [[nodiscard]] std::uint16_t port() const;
  void serve(Site& site);
  /// Accepts no more, and closes every connection. Work in hand runs to its end.
  void stop();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace halfbound::net
