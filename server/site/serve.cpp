#include "server/site/serve.hpp"

#include <csignal>
#include <iostream>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "server/base/ids.hpp"
#include "server/net/listener.hpp"
#include "server/site/routes.hpp"
#include "server/site/sessions.hpp"

namespace halfbound::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

// So a game leaves memory between one and two minutes after its last use.
constexpr auto kPruneEvery = 60s;

net::Limits limits_for(const ServeOptions& options, net::Limits limits) {
  limits.shares = options.rate_limits;
  return limits;
}

std::string listening_at(const ServeOptions& options, std::uint16_t port) {
  const bool ipv6 = options.host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", ipv6 ? "[" + options.host + "]" : options.host, port);
}

pb::Club what_it_sends(const NotifyOptions& options) {
  pb::Club club;
  club.set_sends_mail(!options.smtp_url.empty());
  club.set_sends_push(!options.push_origins.empty());
  for (const std::string& origin : options.webhook_origins) club.add_webhook_origins(origin);
  return club;
}

/// Stops the server when a task that it cannot do without has failed.
void rethrow(const std::exception_ptr& failure) {
  if (failure) std::rethrow_exception(failure);
}

/// The parts of a server, in the order that they need each other.
struct Server {
  Server(const ServeOptions& options, Environment& environment)
      : listener(io, options.host, options.port, limits_for(options, environment.limits),
                 options.proxies),
        base_url(options.public_origin.empty() ? listening_at(options, listener.port())
                                               : options.public_origin),
        store(options.database, environment.steady_clock),
        backups(options.database, options.backups, environment.clock,
                [this] { return store.is_lost(); }),
        links(SignedLinks::making_a_key(options.database)),
        timekeeper(store, environment.clock, io.get_executor()),
        computer(io.get_executor(), environment.pace),
        library(store, std::move(environment.library), environment.clock),
        registry(store, computer, timekeeper, library, environment.dice_keys,
                 std::chrono::minutes(options.stand_in_after_minutes), io.get_executor()),
        archive(options.database, store, registry, timekeeper, io.get_executor()),
        campaigns(options.database, store, registry, timekeeper, io.get_executor()),
        pictures(options.database, store, environment.clock),
        all_accounts(store, sessions),
        accounts(all_accounts, links, environment.clock),
        club(all_accounts, links, environment.clock, what_it_sends(options.notify)),
        sender(all_accounts, links, environment.clock, options.notify, base_url, io.get_executor()),
        notices(all_accounts, environment.clock, options.notify, sender.push_public_key()),
        health(options.database, store, backups, sender, environment.clock, io.get_executor()),
        limits(options.rate_limits),
        routes(services, environment.web_files, options.public_origin) {
    registry.on_stopped([this](const std::string& game, const std::string& cause) {
      health.note_stopped_game(game, cause);
    });
  }

  awaitable<void> open() {
    co_await timekeeper.open();
    has_an_administrator = co_await club.open();
  }

  awaitable<void> prune_regularly() {
    boost::system::error_code cancelled;
    while (!stopping) {
      registry.prune();
      campaigns.prune();
      sessions.prune();
      limits.prune(net::Clock::now());
      co_await pictures.sweep();
      if (stopping) break;
      prune_timer.expires_after(kPruneEvery);
      co_await prune_timer.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
    }
  }

  void stop() {
    spdlog::info("stopping");
    stopping = true;
    prune_timer.cancel();
    listener.stop();
    computer.stop();
    archive.stop();
    timekeeper.stop();
    sender.stop();
    health.stop();
  }

  asio::io_context io{1};
  net::Listener listener;
  std::string base_url;
  Store store;
  Backups backups;
  SignedLinks links;
  Timekeeper timekeeper;
  Computer computer;
  ScenarioLibrary library;
  GameRegistry registry;
  Archive archive;
  Campaigns campaigns;
  RealTables tables{store, registry, campaigns, library, timekeeper};
  PictureStore pictures;
  Sessions sessions{registry};
  AccountStore all_accounts;
  Accounts accounts;
  Club club;
  OutboxSender sender;
  NoticeSettings notices;
  HealthMonitor health;
  RateLimits limits;
  simulator::RunQueue runs;
  WorkerPool encoders{2, Priority::kNormal};
  Metrics metrics{listener.traffic(), registry, store, backups, links};
  Services services{accounts, archive, campaigns, tables,     club,    notices,
                    registry, health,  library,   timekeeper, limits,  metrics,
                    sessions, runs,    store,     encoders,   pictures};
  Routes routes;
  asio::steady_timer prune_timer{io};
  bool has_an_administrator = false;
  bool stopping = false;
};

void announce(const ServeOptions& options, const Server& server) {
  std::string words = "Halfbound is ready at " + listening_at(options, server.listener.port());
  if (!options.public_origin.empty()) words += "; players open " + options.public_origin;
  if (!server.has_an_administrator) {
    words += fmt::format("\nTo become its administrator, open {}/claim/{}", server.base_url,
                         server.links.claim_token());
  }
  std::cout << words + '\n' << std::flush;
}

}  // namespace

Environment Environment::real() {
  return {ScenarioSet::shipped(), compiled_in_web_files(), system_clock_ms,
          [] { return random_bytes(KeyedDice::kKeySize); }, Store::steady_clock_ms};
}

void serve(const ServeOptions& options, Environment environment) {
  // A file that cannot grow is then a failed write, which is refused and can be tried again.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  // libcurl requires this of a program with threads.
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  Server server(options, environment);
  asio::io_context& io = server.io;
  asio::co_spawn(io, server.open(), rethrow);
  io.run();
  io.restart();

  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait(
      [&server](boost::system::error_code /*error*/, int /*signal*/) { server.stop(); });
  asio::co_spawn(io, server.prune_regularly(), rethrow);
  asio::co_spawn(io, server.registry.run(), rethrow);
  asio::co_spawn(io, server.campaigns.resume_all(), rethrow);
  asio::co_spawn(io, server.sender.run(), rethrow);
  asio::co_spawn(io, server.health.run(), rethrow);
  server.listener.serve(server.routes);
  announce(options, server);
  environment.on_ready(server.listener.port());
  io.run();
}

}  // namespace halfbound::server
