#include "server/cli/systemd.hpp"

#include <cstdlib>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/datagram_protocol.hpp>

namespace halfbound::cli {

void tell_systemd_ready() {
  const char* variable = std::getenv("NOTIFY_SOCKET");
  std::string address = variable == nullptr ? "" : variable;
  if (address.empty()) return;
  // An @ stands for the NUL that begins an abstract address.
  if (address.front() == '@') address.front() = '\0';
  using Datagrams = boost::asio::local::datagram_protocol;
  boost::asio::io_context io;
  Datagrams::socket socket(io, Datagrams());
  socket.send_to(boost::asio::buffer(std::string_view("READY=1")), Datagrams::endpoint(address));
}

}  // namespace halfbound::cli
