#pragma once

#include "server/site/session.hpp"
#include "server/site/web_files.hpp"

namespace halfbound::server {

/// What answers each HTTP request, and who may open a WebSocket.
class Routes final : public net::Site {
 public:
  /// `public_origin` is empty if there is none. Each request's Host is then believed.
  Routes(Accounts& accounts, Hall& hall, RateLimits& limits, WebFiles files,
         std::string public_origin)
      : accounts_(accounts),
        hall_(hall),
        limits_(limits),
        files_(std::move(files)),
        public_origin_(std::move(public_origin)) {}

  awaitable<net::Answer> answer(const net::Request& request) override;
  [[nodiscard]] std::size_t largest_body(std::string_view target) const override;
  net::Response unreadable(std::optional<std::size_t> limit) override;

 private:
  awaitable<net::Answer> route(const net::Request& request);
  awaitable<net::Answer> add_guest(const net::Request& request);
  /// Throws Refused unless the request is from a user, on our own page, and within her rate.
  awaitable<User> user_making_a_change(const net::Request& request);
  awaitable<net::Answer> change_name(const net::Request& request);
  awaitable<net::Answer> change_upload(const net::Request& request);
  awaitable<net::Answer> open_socket(const net::Request& request);
  /// This server's origin. Throws Refused if the request comes from a page of another.
  [[nodiscard]] std::string checked_origin(const net::Request& request) const;

  Accounts& accounts_;
  Hall& hall_;
  RateLimits& limits_;
  WebFiles files_;
  std::string public_origin_;
};

}  // namespace halfbound::server
