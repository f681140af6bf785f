#include "server/store/readers.hpp"

#include "persistence/file.hpp"

namespace halfbound::server {

Readers::Readers(const std::string& path, std::size_t threads, Haste haste)
    : pool_(threads, haste) {
  // Opened now, so that a server with no descriptors left can still read.
  for (std::size_t i = 0; i < threads; ++i) idle_.push_back(persistence::open_to_read(path));
}

Database Readers::take_idle() {
  const std::scoped_lock lock(mutex_);
  Database database = std::move(idle_.back());
  idle_.pop_back();
  return database;
}

Readers::Loan::~Loan() {
  const std::scoped_lock lock(lender.mutex_);
  lender.idle_.push_back(std::move(database));
}

}  // namespace halfbound::server
