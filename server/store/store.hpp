#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "persistence/database.hpp"
#include "persistence/writer.hpp"
#include "server/store/workers.hpp"

namespace halfbound::server {

using persistence::Database;

/// The database, for coroutines on the network thread, which it never blocks. As with Workers, name
/// a lambda before awaiting with it.
class Store {
 public:
  using Work = std::function<void(Database&)>;

  explicit Store(const std::string& path);

  /// Resumes once the work is durable, or throws StoreError.
  awaitable<void> write(Work work);

  /// Runs the work on the pool, with a connection that only reads.
  template <class Query>
  awaitable<std::invoke_result_t<Query, Database&>> read(const Query& query) {
    const auto job = [&] {
      Loan loan(*this);
      return query(loan.database);
    };
    co_return co_await pool_.run(job);
  }

 private:
  /// An idle connection, until this is destroyed.
  struct Loan {
    explicit Loan(Store& from) : store(from), database(from.take_idle()) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Store& store;
    Database database;
  };

  Database take_idle();

  persistence::Writer writer_;
  std::mutex mutex_;
  /// There is one for each thread of the pool.
  std::vector<Database> idle_;
  Workers pool_;
};

}  // namespace halfbound::server
