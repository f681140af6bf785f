#pragma once

#include <functional>

#include "persistence/writer.hpp"
#include "server/store/readers.hpp"

namespace halfbound::server {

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
  auto read(const Query& query) {
    return readers_.read(query);
  }

  [[nodiscard]] const persistence::Writer::Tally& tally() const { return writer_.tally(); }

 private:
  persistence::Writer writer_;
  Readers readers_;
};

}  // namespace halfbound::server
