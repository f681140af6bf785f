#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>

#include "persistence/database.hpp"

namespace halfbound::server {

using boost::asio::awaitable;
using persistence::Database;

/// The database, for coroutines on the network thread, which it never blocks.
///
/// Give a lambda a name before awaiting with it: g++ 12 destroys one that is built inside a
/// co_await expression twice.
class Store {
 public:
  using Work = std::function<void(Database&)>;

  explicit Store(const std::string& path);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  /// Resumes once the work is durable, or throws StoreError.
  awaitable<void> write(Work work);

  /// Runs the work on the pool, with a connection that only reads.
  template <class Query>
  awaitable<std::invoke_result_t<Query, Database&>> read(const Query& query) {
    std::optional<std::invoke_result_t<Query, Database&>> result;
    Work work = [&](Database& database) { result.emplace(query(database)); };
    co_await on_pool(std::move(work));
    co_return std::move(result).value();
  }

 private:
  awaitable<void> on_pool(Work work);

  class Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace halfbound::server
