#pragma once

#include <functional>
#include <list>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/net/site.hpp"

namespace halfbound::net {

inline constexpr auto kNoThrow = boost::asio::as_tuple(boost::asio::use_awaitable);

/// The connections that are open, so that they can be counted and closed.
class OpenConnections {
 public:
  using Closer = std::function<void()>;

  /// Keeps a connection on the list for as long as it lives.
  class Entry {
   public:
    Entry(OpenConnections& list, Closer close)
        : list_(list), place_(list.closers_.insert(list.closers_.end(), std::move(close))) {
      if (list.closed_) (*place_)();
    }
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry() { list_.closers_.erase(place_); }

   private:
    OpenConnections& list_;
    std::list<Closer>::iterator place_;
  };

  [[nodiscard]] std::size_t size() const { return closers_.size(); }

  /// And any that are added later.
  void close_all() {
    closed_ = true;
    for (const Closer& close : closers_) close();
  }

 private:
  std::list<Closer> closers_;
  bool closed_ = false;
};

/// Serves HTTP requests until the client goes, or its WebSocket does.
awaitable<void> serve_connection(boost::asio::ip::tcp::socket socket, Site& site,
                                 OpenConnections& open);

}  // namespace halfbound::net
