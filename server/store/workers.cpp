#include "server/store/workers.hpp"

#include <boost/asio/thread_pool.hpp>

#include "server/store/wait_for.hpp"

namespace halfbound::server {

Workers::Workers(std::size_t threads)
    : pool_(std::make_unique<boost::asio::thread_pool>(threads)) {}

Workers::~Workers() { pool_->join(); }

awaitable<void> Workers::perform(const std::function<void()>& job) {
  const auto start = [&](Done done) {
    boost::asio::post(*pool_, [&job, done = std::move(done)] {
      std::exception_ptr failure;
      try {
        job();
      } catch (...) {
        failure = std::current_exception();
      }
      done(failure);
    });
  };
  co_await wait_for(start);
}

}  // namespace halfbound::server
