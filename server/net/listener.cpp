#include "server/net/listener.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

#include "server/net/connection.hpp"

namespace halfbound::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::size_t kMostConnections = 20'000;

void log_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::error("a connection failed: {}", error.what());
  }
}

}  // namespace

class Listener::Impl {
 public:
  Impl(asio::io_context& io, const std::string& host, std::uint16_t port) : acceptor(io) {
    try {
      const tcp::endpoint where =
          *tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive).begin();
      acceptor.open(where.protocol());
      acceptor.set_option(tcp::acceptor::reuse_address(true));
      acceptor.bind(where);
      acceptor.listen();
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(
          fmt::format("cannot listen on {}:{}: {}", host, port, error.code().message()));
    }
  }

  awaitable<void> accept(Site* site) {
    while (acceptor.is_open()) {
      auto [error, socket] = co_await acceptor.async_accept(kNoThrow);
      if (!acceptor.is_open()) break;
      if (error) {
        // With no descriptors left, trying again at once would spin.
        spdlog::warn("cannot accept a connection: {}", error.message());
        asio::steady_timer pause(acceptor.get_executor(), 250ms);
        co_await pause.async_wait(asio::use_awaitable);
      } else if (open.size() < kMostConnections) {
        asio::co_spawn(acceptor.get_executor(), serve_connection(std::move(socket), *site, open),
                       log_failure);
      }
    }
  }

  tcp::acceptor acceptor;
  OpenConnections open;
};

Listener::Listener(asio::io_context& io, const std::string& host, std::uint16_t port)
    : impl_(std::make_unique<Impl>(io, host, port)) {}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return impl_->acceptor.local_endpoint().port(); }

void Listener::serve(Site& site) {
  asio::co_spawn(impl_->acceptor.get_executor(), impl_->accept(&site), log_failure);
}

void Listener::stop() {
  impl_->acceptor.close();
  impl_->open.close_all();
}

}  // namespace halfbound::net
