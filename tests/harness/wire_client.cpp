#include "tests/harness/wire_client.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace halfbound::test {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using Response = beast::http::response<beast::http::string_body>;

tcp::socket connect(asio::io_context& io, std::uint16_t port) {
  tcp::socket socket(io);
  socket.connect({asio::ip::address_v4::loopback(), port});
  socket.set_option(tcp::no_delay(true));
  return socket;
}

std::string host_for(std::uint16_t port) { return "127.0.0.1:" + std::to_string(port); }

HttpReply reply_from(const Response& response) {
  HttpReply reply{response.result_int(), {}, response.body()};
  for (const auto& field : response)
    reply.headers[boost::to_lower_copy(std::string(field.name_string()))] = field.value();
  return reply;
}

/// Runs one operation, which `start` begins with the handler that it is given.
template <class Start>
beast::error_code finish(asio::io_context& io, Start start) {
  std::optional<beast::error_code> result;
  start([&result](beast::error_code error, auto... /*size*/) { result = error; });
  io.restart();
  io.run_for(std::chrono::minutes(1));
  if (!result) throw std::runtime_error("the server said nothing for a minute");
  return *result;
}

}  // namespace

HttpReply http(std::uint16_t port, const std::string& method, const std::string& path,
               const std::string& body, const Headers& headers) {
  asio::io_context io;
  tcp::socket socket = connect(io, port);
  beast::http::request<beast::http::string_body> request(beast::http::string_to_verb(method), path,
                                                         11, body);
  request.set("Host", host_for(port));
  for (const auto& [name, value] : headers) request.set(name, value);
  request.prepare_payload();
  beast::http::write(socket, request);
  beast::flat_buffer buffer;
  Response response;
  const auto error =
      finish(io, [&](auto done) { beast::http::async_read(socket, buffer, response, done); });
  if (error) throw beast::system_error(error);
  return reply_from(response);
}

struct WireSocket::Stream {
  explicit Stream(std::uint16_t port) : socket(connect(io, port)) {}

  asio::io_context io;
  beast::websocket::stream<tcp::socket, false> socket;
};

WireSocket::WireSocket(std::uint16_t port, const Headers& headers)
    : stream_(std::make_unique<Stream>(port)) {
  stream_->socket.set_option(
      beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
        for (const auto& [name, value] : headers) request.set(name, value);
      }));
  Response response;
  const std::string host = host_for(port);
  // A refusal is an error to Beast, and its response says why.
  std::ignore = finish(stream_->io, [&](auto done) {
    stream_->socket.async_handshake(response, host, "/ws", done);
  });
  handshake_ = reply_from(response);
}

WireSocket::~WireSocket() = default;

void WireSocket::send(const std::string& message, bool text) {
  stream_->socket.text(text);
  stream_->socket.write(asio::buffer(message));
}

void WireSocket::close() {
  // The server may have gone before the last of the handshake is read.
  std::ignore = finish(stream_->io, [&](auto done) {
    stream_->socket.async_close(beast::websocket::close_code::going_away, done);
  });
}

std::optional<std::string> WireSocket::receive() {
  beast::flat_buffer buffer;
  if (finish(stream_->io, [&](auto done) { stream_->socket.async_read(buffer, done); }))
    return std::nullopt;
  return beast::buffers_to_string(buffer.data());
}

int WireSocket::close_code() const { return stream_->socket.reason().code; }

}  // namespace halfbound::test
