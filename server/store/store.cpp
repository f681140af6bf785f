#include "server/store/store.hpp"

#include <mutex>
#include <vector>

#include <boost/asio/append.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "persistence/writer.hpp"

namespace halfbound::server {
namespace {

namespace asio = boost::asio;
using Done = persistence::Writer::Done;

constexpr std::size_t kPoolThreads = 2;

/// Suspends until `start` has had its callback called, from any thread.
template <class Start>
awaitable<void> wait_for(const Start& start) {
  const auto initiate = [&start](auto handler) {
    const auto home = asio::prefer(asio::get_associated_executor(handler),
                                   asio::execution::outstanding_work_t::tracked);
    start([home, waiting = std::make_shared<decltype(handler)>(std::move(handler))](
              const std::exception_ptr& failure) {
      asio::post(home, asio::append(std::move(*waiting), failure));
    });
  };
  co_await asio::async_initiate<decltype(asio::use_awaitable), void(std::exception_ptr)>(
      initiate, asio::use_awaitable);
}

}  // namespace

class Store::Threads {
 public:
  explicit Threads(const std::string& path) : writer_(path) {
    // Opened now, so that a server with no descriptors left can still read.
    for (std::size_t i = 0; i < kPoolThreads; ++i) idle_.push_back(persistence::open_to_read(path));
  }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() { pool_.join(); }

  void write(Work work, Done done) { writer_.submit(std::move(work), std::move(done)); }

  void read(Work work, Done done) {
    asio::post(pool_, [this, work = std::move(work), done = std::move(done)] {
      std::unique_lock lock(mutex_);
      Database database = std::move(idle_.back());
      idle_.pop_back();
      lock.unlock();
      std::exception_ptr failure;
      try {
        work(database);
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      idle_.push_back(std::move(database));
      lock.unlock();
      done(failure);
    });
  }

 private:
  persistence::Writer writer_;
  std::mutex mutex_;
  /// There is one for each thread of the pool.
  std::vector<Database> idle_;
  asio::thread_pool pool_{kPoolThreads};
};

Store::Store(const std::string& path) : threads_(std::make_unique<Threads>(path)) {}

Store::~Store() = default;

awaitable<void> Store::write(Work work) {
  const auto start = [&](Done done) { threads_->write(std::move(work), std::move(done)); };
  co_await wait_for(start);
}

awaitable<void> Store::on_pool(Work work) {
  const auto start = [&](Done done) { threads_->read(std::move(work), std::move(done)); };
  co_await wait_for(start);
}

}  // namespace halfbound::server
