#include "server/store/workers.hpp"

#include <boost/asio/thread_pool.hpp>
#include <sys/resource.h>
#include <unistd.h>

#include "server/store/wait_for.hpp"

namespace halfbound::server {

void give_way() {
  // On Linux a thread has a priority of its own. At this one it keeps a tenth of a busy core.
  setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
}

Workers::Workers(std::size_t threads, Haste haste)
    : pool_(std::make_unique<boost::asio::thread_pool>(threads)), haste_(haste) {}

Workers::~Workers() { pool_->join(); }

awaitable<void> Workers::perform(const std::function<void()>& job) {
  const auto start = [&](Done done) {
    boost::asio::post(*pool_, [this, &job, done = std::move(done)] {
      if (haste_ == Haste::kGivesWay) give_way();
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
