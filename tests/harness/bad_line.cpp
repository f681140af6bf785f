#include "tests/harness/bad_line.hpp"

#include <random>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

namespace halfbound::test {
namespace {

using Tcp = boost::asio::ip::tcp;
using Failure = boost::system::error_code;

template <class Then>
void after(const boost::asio::any_io_executor& executor, std::chrono::milliseconds time,
           const Then& then) {
  const auto timer = std::make_shared<boost::asio::steady_timer>(executor, time);
  timer->async_wait([timer, then](Failure /*failure*/) { then(); });
}

struct Call : std::enable_shared_from_this<Call> {
  Call(Tcp::socket caller, std::chrono::milliseconds held_for)
      : client(std::move(caller)), server(client.get_executor()), delay(held_for) {}

  void carry(Tcp::socket& from, Tcp::socket& to) {
    const auto bytes = std::make_shared<std::string>(16'384, '\0');
    from.async_read_some(boost::asio::buffer(*bytes),
                         [&, bytes, self = shared_from_this()](Failure failure, std::size_t size) {
                           after(to.get_executor(), delay, [&to, self, bytes, size, failure] {
                             Failure ignored;
                             boost::asio::write(to, boost::asio::buffer(*bytes, size), ignored);
                             if (failure) self->cut();
                           });
                           if (!failure) carry(from, to);
                         });
  }

  void cut() {
    client.close();
    server.close();
  }

  Tcp::socket client;
  Tcp::socket server;
  std::chrono::milliseconds delay;
};

}  // namespace

struct BadLine::Exchange {
  void answer() {
    acceptor.async_accept([this](Failure failure, Tcp::socket caller) {
      const auto call = std::make_shared<Call>(std::move(caller), delay);
      std::ignore =
          call->server.connect({boost::asio::ip::address_v4::loopback(), to_port}, failure);
      call->carry(call->client, call->server);
      call->carry(call->server, call->client);
      after(io.get_executor(), longest_life * (chance() % 1000) / 1000, [call] { call->cut(); });
      answer();
    });
  }

  std::uint16_t to_port;
  std::chrono::milliseconds delay;
  std::chrono::milliseconds longest_life;
  std::mt19937 chance;
  boost::asio::io_context io{1};
  Tcp::acceptor acceptor{io, {boost::asio::ip::address_v4::loopback(), 0}};
  std::uint16_t port = acceptor.local_endpoint().port();
  std::jthread thread;
};

BadLine::BadLine(std::uint16_t to_port, std::chrono::milliseconds delay,
                 std::chrono::milliseconds longest_life, unsigned seed)
    : exchange_(new Exchange{to_port, delay, longest_life, std::mt19937(seed)}) {
  exchange_->answer();
  exchange_->thread = std::jthread([this] { exchange_->io.run(); });
}

BadLine::~BadLine() {
  exchange_->io.stop();
  exchange_->thread.join();
}

std::uint16_t BadLine::port() const { return exchange_->port; }

}  // namespace halfbound::test
