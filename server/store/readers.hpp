#pragma once

#include <mutex>
#include <vector>

#include "persistence/database.hpp"
#include "server/store/workers.hpp"

namespace halfbound::server {

using persistence::Database;

/// Threads, each with a connection that only reads. As with Workers, name a lambda before awaiting
/// with it.
class Readers {
 public:
  Readers(const std::string& path, std::size_t threads, Haste haste = Haste::kGivesWay);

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
    explicit Loan(Readers& from) : lender(from), database(from.take_idle()) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Readers& lender;
    Database database;
  };

  Database take_idle();

  std::mutex mutex_;
  std::vector<Database> idle_;
  Workers pool_;
};

}  // namespace halfbound::server
