#pragma once

#include <boost/asio/steady_timer.hpp>

#include "server/accounts/register.hpp"
#include "server/notify/budget.hpp"
#include "server/notify/transport.hpp"

namespace halfbound::server {

/// Sends what is in the outbox, one at a time, on a thread of its own. A message leaves the outbox
/// only after it has gone, so a crash may send one twice, but loses none.
class Courier {
 public:
  Courier(Register& accounts, const Links& links, Clock clock, NotifyOptions options,
          std::string base_url, const boost::asio::any_io_executor& network);

  /// Returns once it has been stopped; or at once, if the server sends nothing.
  awaitable<void> run();
  void stop();

  /// These throw Refused.
  awaitable<void> set_notifications(const User& user, const pb::Notifications& wanted);
  awaitable<void> send_test(const Account& account);

 private:
  struct Errand;

  [[nodiscard]] Errand errand_for(const persistence::OutboxRow& row, std::int64_t now_ms,
                                  Database& database) const;
  awaitable<void> deliver(persistence::OutboxRow row);
  awaitable<void> settle(persistence::OutboxRow row, const Errand& errand,
                         const Delivery& delivery);

  Register& register_;
  const Links& links_;
  Clock clock_;
  NotifyOptions options_;
  std::string base_url_;
  boost::asio::steady_timer timer_;
  std::atomic<bool> stopping_ = false;
  Workers worker_{1};
};

}  // namespace halfbound::server
