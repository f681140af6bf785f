#include "clients/bench/line.hpp"

#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/url/parse.hpp>
#include <nlohmann/json.hpp>

namespace halfbound::bench {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

constexpr std::chrono::minutes kPatience{1};

using Request = http::request<http::string_body>;

awaitable<std::string> call(beast::tcp_stream& stream, Request& request) {
  request.prepare_payload();
  co_await http::async_write(stream, request, asio::use_awaitable);
  beast::flat_buffer buffer;
  http::response<http::string_body> response;
  co_await http::async_read(stream, buffer, response, asio::use_awaitable);
  if (response.result() == http::status::too_many_requests)
    throw std::runtime_error("the server limits guests. Start it with --no-rate-limits");
  if (response.result() != http::status::ok)
    throw std::runtime_error("the server says: " + response.body());
  co_return response.body();
}

/// Returns her token.
awaitable<std::string> new_guest(beast::tcp_stream& stream, const std::string& host,
                                 const std::string& scenario) {
  Request request(http::verb::post, "/api/guests", 11, R"({"name": "Benchmark", "bearer": true})");
  request.set(http::field::host, host);
  const std::string reply = co_await call(stream, request);
  const std::string token = nlohmann::json::parse(reply).at("token");
  if (scenario.empty()) co_return token;
  request.method(http::verb::put);
  request.target("/api/scenarios/benchmark.yaml");
  request.set(http::field::authorization, "Bearer " + token);
  request.body() = scenario;
  co_await call(stream, request);
  co_return token;
}

}  // namespace

Address address_in(const std::string& url) {
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->scheme() != "ws" || parsed->host().empty())
    throw std::invalid_argument("give ws://HOST:PORT/ws, such as ws://127.0.0.1:8080/ws");
  return {parsed->host_address(), parsed->has_port() ? std::string(parsed->port()) : "80",
          parsed->path().size() > 1 ? parsed->path() : "/ws"};
}

struct Line::Stream {
  beast::websocket::stream<beast::tcp_stream, false> socket;
  beast::flat_buffer buffer;
};

Line::Line(const asio::any_io_executor& executor)
    : stream_(std::make_unique<Stream>(Stream{decltype(Stream::socket)(executor)})) {}

Line::~Line() = default;

awaitable<void> Line::open(const Address& address, const std::string& scenario) {
  beast::tcp_stream& tcp = stream_->socket.next_layer();
  const auto endpoints =
      asio::ip::tcp::resolver(tcp.get_executor()).resolve(address.host, address.port);
  tcp.expires_after(kPatience);
  co_await tcp.async_connect(endpoints, asio::use_awaitable);
  tcp.socket().set_option(asio::ip::tcp::no_delay(true));
  const bool ipv6 = address.host.find(':') != std::string::npos;
  const std::string host = (ipv6 ? '[' + address.host + ']' : address.host) + ':' + address.port;
  const std::string token = co_await new_guest(tcp, host, scenario);
  stream_->socket.set_option(
      beast::websocket::stream_base::decorator([token](beast::websocket::request_type& request) {
        request.set(http::field::sec_websocket_protocol, "halfbound.v1");
        request.set(http::field::authorization, "Bearer " + token);
      }));
  stream_->socket.binary(true);
  stream_->socket.auto_fragment(false);
  co_await stream_->socket.async_handshake(host, address.path, asio::use_awaitable);
}

awaitable<void> Line::send(const pb::ClientMessage& message) {
  const std::string bytes = message.SerializeAsString();
  stream_->socket.next_layer().expires_after(kPatience);
  co_await stream_->socket.async_write(asio::buffer(bytes), asio::use_awaitable);
}

awaitable<void> Line::receive(pb::ServerMessage& message) {
  beast::flat_buffer& buffer = stream_->buffer;
  stream_->socket.next_layer().expires_after(kPatience);
  co_await stream_->socket.async_read(buffer, asio::use_awaitable);
  if (!message.ParseFromArray(buffer.data().data(), static_cast<int>(buffer.size())))
    throw std::runtime_error("the server sent something that is not a message");
  buffer.clear();
}

}  // namespace halfbound::bench
