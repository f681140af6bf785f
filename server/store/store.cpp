#include "server/store/store.hpp"

#include "server/store/wait_for.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kPoolThreads = 2;

}  // namespace

Store::Store(const std::string& path)
    : writer_(path), readers_(path, kPoolThreads, Haste::kUrgent) {}

awaitable<void> Store::write(Work work) {
  const auto start = [&](Done done) { writer_.submit(std::move(work), std::move(done)); };
  co_await wait_for(start);
}

}  // namespace halfbound::server
