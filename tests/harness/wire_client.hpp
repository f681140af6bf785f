#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

// Plain blocking clients for a server on loopback. A minute's silence is a failure.
namespace halfbound::test {

using Headers = std::map<std::string, std::string>;

struct HttpReply {
  unsigned status = 0;
  /// Names are in lower case.
  Headers headers;
  std::string body;
};

HttpReply http(std::uint16_t port, const std::string& method, const std::string& path,
               const std::string& body = "", const Headers& headers = {});

class WireSocket {
 public:
  /// See `handshake` for whether the server agreed.
  WireSocket(std::uint16_t port, const Headers& headers);
  WireSocket(const WireSocket&) = delete;
  WireSocket& operator=(const WireSocket&) = delete;
  ~WireSocket();

  [[nodiscard]] const HttpReply& handshake() const { return handshake_; }
  void send(const std::string& message, bool text);
  /// As a browser does when its tab is closed. To destroy it is to cut the line.
  void close();
  /// Empty once the socket has closed.
  std::optional<std::string> receive();
  /// That which the server gave, or 0.
  [[nodiscard]] int close_code() const;

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
  HttpReply handshake_;
};

}  // namespace halfbound::test
