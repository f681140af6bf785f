#pragma once

#include <functional>
#include <list>
#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>

namespace halfbound::server {

/// Lets coroutines of one thread through one at a time, in the order that they came.
class Turnstile {
  struct Leave {
    void operator()(Turnstile* turnstile) const { turnstile->leave(); }
  };

 public:
  /// The next goes through when this is destroyed.
  using Pass = std::unique_ptr<Turnstile, Leave>;

  /// Throws Refused if too many are waiting.
  boost::asio::awaitable<Pass> enter();

 private:
  void leave();

  bool taken_ = false;
  std::list<std::function<void()>> waiting_;
};

}  // namespace halfbound::server
