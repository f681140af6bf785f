#include "persistence/writer.hpp"

namespace halfbound::persistence {
namespace {

constexpr std::size_t kMostWaiting = 20'000;
// A sync costs as much processor as several orders do. So while commits are being shared, each
// waits this long after the last began. A lone order never waits.
constexpr std::chrono::milliseconds kBetweenBusyCommits(3);

}  // namespace

Writer::Writer(const std::string& path)
    : file_(path), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Writer::submit(Work work, Done done) {
  std::unique_lock lock(mutex_);
  if (waiting_.size() >= kMostWaiting) {
    lock.unlock();
    done(std::make_exception_ptr(StoreError("too many writes are waiting")));
    return;
  }
  waiting_.push_back({std::move(work), std::move(done)});
  lock.unlock();
  wake_.notify_one();
}

void Writer::run(const std::stop_token& stop) {
  for (;;) {
    std::vector<Job> batch;
    {
      std::unique_lock lock(mutex_);
      if (!wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
      batch.swap(waiting_);
    }
    const auto began = std::chrono::steady_clock::now();
    const std::exception_ptr failure = commit(batch);
    ++(failure ? tally_.failures : tally_.commits);
    tally_.timings.count(std::chrono::steady_clock::now() - began);
    for (const Job& job : batch) job.done(failure);
    if (batch.size() > 1) std::this_thread::sleep_until(began + kBetweenBusyCommits);
  }
}

std::exception_ptr Writer::commit(const std::vector<Job>& batch) {
  Database& database = file_.database();
  try {
    // The first error gives up the whole batch. A full disk rolls the transaction back, and a
    // statement run after that would commit alone.
    database.transact([&] {
      for (const Job& job : batch) job.work(database);
    });
    return nullptr;
  } catch (const std::exception& error) {
    try {
      prove_writable(database);
    } catch (const StoreError& lasting) {
      // The next batch to commit settles it instead. Until then nothing new is acknowledged.
      return std::make_exception_ptr(lasting);
    }
    return std::make_exception_ptr(StoreError(error.what()));
  }
}

}  // namespace halfbound::persistence
