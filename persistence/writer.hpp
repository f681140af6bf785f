#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "persistence/file.hpp"
#include "persistence/timings.hpp"

namespace halfbound::persistence {

/// The thread that does every write. All that are waiting go in one transaction, so that they
/// share one sync. Destroying it finishes those in hand.
class Writer {
 public:
  using Work = std::function<void(Database&)>;
  /// Given null once the work is durable, or else why none of it was done. It is called on the
  /// writer's thread, or at once if the queue is full.
  using Done = std::function<void(std::exception_ptr)>;

  struct Tally {
    std::atomic<std::uint64_t> commits;
    std::atomic<std::uint64_t> failures;
    /// Of both, with the sync and any checkpoint.
    Timings timings;
  };

  explicit Writer(const std::string& path);

  void submit(Work work, Done done);
  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  struct Job {
    Work work;
    Done done;
  };

  void run(const std::stop_token& stop);
  std::exception_ptr commit(const std::vector<Job>& batch);

  WritableFile file_;
  Tally tally_{};
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Job> waiting_;
  std::jthread thread_;
};

}  // namespace halfbound::persistence
