#include "server/net/websocket.hpp"

#include <deque>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket.hpp>

namespace halfbound::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

// A silent client is pinged half-way through this, and dropped at its end.
constexpr auto kIdleLimit = 60s;
// Dripped bytes hold off the idle limit, so a message has one of its own.
constexpr auto kMessageTimeLimit = 30s;
constexpr std::size_t kMostBytesWaiting = 4'000'000;
// How much of a message that is too large is read and thrown away, to keep the socket open.
constexpr std::size_t kMostDiscarded = 1'000'000;
constexpr std::size_t kReadSize = 2048;

class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  explicit WebSocket(asio::ip::tcp::socket socket)
      : stream_(std::move(socket)), deadline_(stream_.get_executor()) {}

  awaitable<bool> accept(HttpRequest request, const Upgrade& upgrade) {
    stream_.set_option(websocket::stream_base::timeout{10s, kIdleLimit, true});
    stream_.set_option(websocket::stream_base::decorator(
        [subprotocol = upgrade.subprotocol](websocket::response_type& response) {
          response.set(beast::http::field::sec_websocket_protocol, subprotocol);
          response.set(beast::http::field::server, "Halfbound");
        }));
    // Fragments of a long reply would each wait for an acknowledgement.
    stream_.auto_fragment(false);
    // `read` keeps the limit, so that the client can be told why.
    stream_.read_message_max(0);
    stream_.text(upgrade.sends_text);
    co_return !std::get<0>(co_await stream_.async_accept(request, kNoThrow));
  }

  awaitable<void> converse(Conversation& conversation) {
    for (;;) {
      std::string message;
      const auto size = co_await read(message, conversation);
      deadline_.cancel();
      if (!size) break;
      if (*size <= kLargestMessage && !closing_) {
        co_await conversation.on_message(message, stream_.got_text());
      }
    }
    if (!closing_) drop();
  }

  void send(std::string message) override {
    if (closing_) return;
    if (bytes_waiting_ > kMostBytesWaiting) {
      drop();
      return;
    }
    bytes_waiting_ += message.size();
    waiting_.push_back(std::move(message));
    if (waiting_.size() == 1) write_next();
  }

  void close() override {
    if (!std::exchange(closing_, true) && waiting_.empty()) write_next();
  }

  void drop() {
    closing_ = true;
    beast::error_code ignored;
    std::ignore = stream_.next_layer().close(ignored);
    // Or else its timer would keep the server from stopping.
    stream_.set_option(websocket::stream_base::timeout{websocket::stream_base::none(),
                                                       websocket::stream_base::none(), false});
  }

 private:
  /// The size of the message, of which only so much as fits is kept. Empty when the socket is done.
  awaitable<std::optional<std::size_t>> read(std::string& message, Conversation& conversation) {
    bool timed = false;
    for (std::size_t size = 0;;) {
      const auto [error, got] = co_await stream_.async_read_some(asio::buffer(piece_), kNoThrow);
      if (error) co_return std::nullopt;
      if (size <= kLargestMessage && size + got > kLargestMessage)
        conversation.on_message_too_large();
      size += got;
      if (size <= kLargestMessage) message.append(piece_.data(), got);
      if (stream_.is_message_done()) co_return size;

      if (!std::exchange(timed, true)) start_deadline();
      if (size > kMostDiscarded) close();
    }
  }

  void start_deadline() {
    deadline_.expires_after(kMessageTimeLimit);
    deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->drop();
    });
  }

  void write_next() {
    if (!waiting_.empty()) {
      stream_.async_write(asio::buffer(waiting_.front()),
                          beast::bind_front_handler(&WebSocket::on_written, shared_from_this()));
    } else if (closing_ && stream_.is_open()) {
      stream_.async_close(websocket::close_code::policy_error,
                          [self = shared_from_this()](beast::error_code) { self->drop(); });
    }
  }

  void on_written(beast::error_code error, std::size_t /*size*/) {
    if (error) {
      drop();
      return;
    }
    bytes_waiting_ -= waiting_.front().size();
    waiting_.pop_front();
    write_next();
  }

  websocket::stream<asio::ip::tcp::socket> stream_;
  asio::steady_timer deadline_;
  std::array<char, kReadSize> piece_{};
  /// The first is being written.
  std::deque<std::string> waiting_;
  std::size_t bytes_waiting_ = 0;
  bool closing_ = false;
};

}  // namespace

awaitable<void> serve_websocket(asio::ip::tcp::socket socket, HttpRequest request, Upgrade upgrade,
                                OpenConnections& open) {
  const auto self = std::make_shared<WebSocket>(std::move(socket));
  const OpenConnections::Entry entry(open, [&self] { self->drop(); });
  if (!co_await self->accept(std::move(request), upgrade)) co_return;
  const std::shared_ptr<Conversation> conversation = upgrade.open(self);
  co_await self->converse(*conversation);
}

}  // namespace halfbound::net
