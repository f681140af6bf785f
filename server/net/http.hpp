#pragma once

#include "server/net/connections.hpp"
#include "server/net/proxies.hpp"
#include "server/net/site.hpp"

namespace halfbound::net {

/// Starts to serve requests on a new connection, or closes it if there is no room.
void serve_http(TcpSocket socket, Site& site, Connections& all, const Proxies& proxies);

}  // namespace halfbound::net
