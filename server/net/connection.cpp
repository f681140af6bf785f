#include "server/net/connection.hpp"

#include <algorithm>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/websocket.hpp"

namespace halfbound::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

// For a whole request or response, so that dripping bytes gains a client nothing.
constexpr auto kTimeLimit = 30s;
constexpr std::uint32_t kLargestHead = 16'384;

Request request_from(const HttpRequest& raw, const std::string& address) {
  Request request;
  request.method = raw.method_string();
  request.path = raw.target().substr(0, raw.target().find('?'));
  request.body = raw.body();
  request.address = address;
  request.wants_websocket = beast::websocket::is_upgrade(raw);
  for (const auto& field : raw) {
    std::string name(field.name_string());
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    std::string& value = request.headers[name];
    if (!value.empty()) value += name == "cookie" ? "; " : ", ";
    value += field.value();
  }
  return request;
}

/// False if the connection is to be closed.
awaitable<bool> respond(beast::tcp_stream& stream, Response response, bool keep_alive,
                        bool head_only) {
  http::response<http::string_body> raw;
  raw.result(response.status);
  for (const auto& [name, value] : response.headers) raw.insert(name, value);
  raw.keep_alive(keep_alive);
  raw.body() = std::move(response.body);
  if (raw.result() != http::status::not_modified) raw.prepare_payload();
  if (head_only) raw.body().clear();
  stream.expires_after(kTimeLimit);
  const auto [error, size] = co_await http::async_write(stream, raw, kNoThrow);
  co_return !error && keep_alive;
}

/// Closing on unread bytes resets the connection, and the client might never see the answer.
awaitable<void> drain(beast::tcp_stream& stream) {
  beast::error_code error;
  std::ignore = stream.socket().shutdown(boost::asio::socket_base::shutdown_send, error);
  stream.expires_after(2s);
  std::vector<char> bin(kLargestMessage);
  while (!error) {
    error = std::get<0>(co_await stream.async_read_some(boost::asio::buffer(bin), kNoThrow));
  }
}

bool is_clients_fault(beast::error_code error) {
  return error.category() == make_error_code(http::error::bad_method).category() &&
         error != http::error::end_of_stream && error != http::error::partial_message;
}

/// False if there is none to answer. One that cannot be read is refused here.
awaitable<bool> read_request(beast::tcp_stream& stream, beast::flat_buffer& buffer,
                             http::request_parser<http::string_body>& parser, Site& site) {
  stream.expires_after(kTimeLimit);
  parser.header_limit(kLargestHead);
  // The limit on the body depends on the head.
  parser.body_limit(std::numeric_limits<std::uint64_t>::max());
  std::size_t limit = kLargestHead;
  auto error = std::get<0>(co_await http::async_read_header(stream, buffer, parser, kNoThrow));
  if (!error) {
    limit = site.largest_body(parser.get().target());
    parser.body_limit(limit);
    if (parser.content_length().value_or(0) > limit) error = http::error::body_limit;
  }
  if (!error) error = std::get<0>(co_await http::async_read(stream, buffer, parser, kNoThrow));
  if (is_clients_fault(error)) {
    const bool too_large = error == http::error::body_limit || error == http::error::header_limit;
    Response refusal = site.unreadable(too_large ? std::optional(limit) : std::nullopt);
    co_await respond(stream, std::move(refusal), false, false);
    co_await drain(stream);
  }
  co_return !error;
}

struct Handover {
  HttpRequest request;
  Upgrade upgrade;
};

awaitable<std::optional<Handover>> serve_http(beast::tcp_stream& stream, Site& site) {
  beast::error_code unknown;
  const std::string address = stream.socket().remote_endpoint(unknown).address().to_string();
  beast::flat_buffer buffer;
  for (bool more = true; more;) {
    http::request_parser<http::string_body> parser;
    if (!co_await read_request(stream, buffer, parser, site)) break;
    const Request request = request_from(parser.get(), address);
    Answer answer = co_await site.answer(request);
    if (auto* upgrade = std::get_if<Upgrade>(&answer)) {
      co_return Handover{parser.release(), std::move(*upgrade)};
    }
    more = co_await respond(stream, std::get<Response>(std::move(answer)),
                            parser.get().keep_alive(), request.method == "HEAD");
  }
  co_return std::nullopt;
}

}  // namespace

awaitable<void> serve_connection(boost::asio::ip::tcp::socket socket, Site& site,
                                 OpenConnections& open) {
  beast::error_code ignored;
  // Without this, a reply of more than one packet stalls for 40 ms.
  std::ignore = socket.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
  beast::tcp_stream stream(std::move(socket));
  std::optional<Handover> handover;
  {
    const OpenConnections::Entry entry(open, [&stream] { stream.close(); });
    handover = co_await serve_http(stream, site);
  }
  if (!handover) co_return;
  co_await serve_websocket(stream.release_socket(), std::move(handover->request),
                           std::move(handover->upgrade), open);
}

}  // namespace halfbound::net
