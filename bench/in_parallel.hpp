#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace halfbound::bench {

/// `make(0)` to `make(count - 1)`, worked out on every core.
template <class Make>
auto in_parallel(int count, const Make& make) {
  std::vector<decltype(make(0))> made(count);
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (int i = next++; i < count; i = next++) made[i] = make(i);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
  return made;
}

}  // namespace halfbound::bench
