#include "server/site/serve.hpp"

#include <csignal>
#include <iostream>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/accounts/tokens.hpp"
#include "server/net/listener.hpp"
#include "server/site/routes.hpp"

namespace halfbound::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

// So a game leaves memory between one and two minutes after its last use.
constexpr auto kTidyEvery = 60s;

/// The usual soft limit is a thousand sockets.
void allow_more_sockets() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

void announce(const ServeOptions& options, std::uint16_t port) {
  const bool ipv6 = options.host.find(':') != std::string::npos;
  std::cout << fmt::format("Halfbound is ready at http://{}:{}",
                           ipv6 ? "[" + options.host + "]" : options.host, port);
  if (!options.public_origin.empty()) std::cout << "; players open " << options.public_origin;
  std::cout << '\n' << std::flush;
}

}  // namespace

Surroundings Surroundings::real() {
  return {Library::shipped(), compiled_in_web_files(), system_clock_ms,
          [] { return random_bytes(KeyedDice::kKeySize); }};
}

void serve(const ServeOptions& options, Surroundings surroundings) {
  allow_more_sockets();
  // A file that cannot grow is then a failed write, which is refused and can be tried again.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  asio::io_context io(1);
  net::Listener listener(io, options.host, options.port);
  Store store(options.database);
  Accounts accounts(store, surroundings.clock);
  Computer computer(io.get_executor(), surroundings.pace);
  Hall hall(store, computer, std::move(surroundings.library), surroundings.clock,
            surroundings.dice_keys, std::chrono::minutes(options.stand_in_after_minutes));
  RateLimits limits;
  limits.enforced = options.rate_limits;
  Routes routes(accounts, hall, limits, surroundings.web_files, options.public_origin);

  bool stopping = false;
  asio::steady_timer timer(io);
  std::function<void(boost::system::error_code)> tidy = [&](boost::system::error_code /*error*/) {
    if (stopping) return;
    hall.tidy();
    limits.tidy(std::chrono::steady_clock::now());
    timer.expires_after(kTidyEvery);
    timer.async_wait(tidy);
  };
  tidy({});

  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](boost::system::error_code /*error*/, int /*signal*/) {
    spdlog::info("stopping");
    stopping = true;
    timer.cancel();
    listener.stop();
    computer.stop();
  });

  asio::co_spawn(io, hall.resume(), [](const std::exception_ptr& failure) {
    if (failure) spdlog::error("the computer will take up its games only as they are opened");
  });
  listener.serve(routes);
  announce(options, listener.port());
  io.run();
}

}  // namespace halfbound::server
