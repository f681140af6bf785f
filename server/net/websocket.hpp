#pragma once

#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/connection.hpp"

namespace halfbound::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Finishes the handshake, and carries the conversation until either end closes.
awaitable<void> serve_websocket(boost::asio::ip::tcp::socket socket, HttpRequest request,
                                Upgrade upgrade, OpenConnections& open);

}  // namespace halfbound::net
