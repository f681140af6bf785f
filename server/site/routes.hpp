#pragma once

#include "server/site/services.hpp"
#include "server/site/web_files.hpp"

namespace halfbound::server {

/// What answers each HTTP request, and who may open a WebSocket.
class Routes final : public net::Site {
 public:
  /// `public_origin` is empty if there is none. Each request's Host is then believed.
  Routes(const Services& services, WebFiles files, std::string public_origin)
      : services_(services), files_(std::move(files)), public_origin_(std::move(public_origin)) {}

  awaitable<net::Answer> answer(const net::Request& request) override;
  [[nodiscard]] std::size_t largest_body(std::string_view target) const override;
  net::Response unreadable(std::optional<std::size_t> limit) override;
  net::Response crowded() override;

 private:
  awaitable<net::Answer> route(const net::Request& request);
  awaitable<net::Answer> call_api(const net::Request& request);
  awaitable<net::Answer> open_socket(const net::Request& request);
  /// One of the client's files, or its page: with a preview, if the path is a public battle's.
  awaitable<net::Response> web_file(const net::Request& request);
  /// Throws Refused if it has no public origin, and the request has no proper Host.
  [[nodiscard]] std::string own_origin(const net::Request& request) const;
  /// This server's origin. Throws Refused if the request comes from a page of another.
  [[nodiscard]] std::string checked_origin(const net::Request& request) const;

  const Services& services_;
  WebFiles files_;
  std::string public_origin_;
};

}  // namespace halfbound::server
