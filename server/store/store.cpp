#include "server/store/store.hpp"

#include "persistence/file.hpp"
#include "server/store/wait_for.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kPoolThreads = 2;

}  // namespace

Store::Store(const std::string& path) : writer_(path), pool_(kPoolThreads) {
  // Opened now, so that a server with no descriptors left can still read.
  for (std::size_t i = 0; i < kPoolThreads; ++i) idle_.push_back(persistence::open_to_read(path));
}

awaitable<void> Store::write(Work work) {
  const auto start = [&](Done done) { writer_.submit(std::move(work), std::move(done)); };
  co_await wait_for(start);
}

Database Store::take_idle() {
  const std::scoped_lock lock(mutex_);
  Database database = std::move(idle_.back());
  idle_.pop_back();
  return database;
}

Store::Loan::~Loan() {
  const std::scoped_lock lock(store.mutex_);
  store.idle_.push_back(std::move(database));
}

}  // namespace halfbound::server
