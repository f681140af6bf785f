#include "clients/bench/run.hpp"

#include <ctime>
#include <deque>
#include <fstream>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "clients/bench/table.hpp"

namespace halfbound::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// More would overflow the server's queue of connections.
constexpr std::size_t kOpenedAtOnce = 50;

double cpu_seconds_of(int process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw std::runtime_error(fmt::format("there is no process {} to measure", process));
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

double resident_mb_of(int process) {
  double pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void rethrow(const std::exception_ptr& failure) {
  if (failure) std::rethrow_exception(failure);
}

awaitable<void> open_some(std::deque<Table>& tables, std::size_t first, const Address& address) {
  for (std::size_t i = first; i < tables.size(); i += kOpenedAtOnce)
    co_await tables[i].open(address);
}

/// With a `gap`, an order is due that long after the last was due, however late that one was.
awaitable<void> play(Table& table, Clock::time_point due, Clock::duration gap,
                     Clock::time_point end, Measured& measured) {
  boost::asio::steady_timer timer(co_await boost::asio::this_coro::executor);
  for (; std::max(due, Clock::now()) < end; due += gap) {
    const std::string kind = co_await table.think();
    if (gap == Clock::duration::zero()) {
      due = Clock::now();
    } else {
      timer.expires_at(due);
      co_await timer.async_wait(boost::asio::use_awaitable);
    }
    const bool accepted = co_await table.order();
    if (!accepted) {
      ++measured.refused;
      continue;
    }
    measured.waits_ms.push_back(
        std::chrono::duration<float, std::milli>(Clock::now() - due).count());
    ++measured.kinds[kind];
  }
}

Clock::duration lasting(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
}

}  // namespace

Measured run(const Plan& plan) {
  boost::asio::io_context io(1);
  std::deque<Table> tables;
  for (int i = 0; i < plan.games; ++i) tables.emplace_back(io.get_executor(), i);
  for (std::size_t first = 0; first < kOpenedAtOnce; ++first)
    boost::asio::co_spawn(io, open_some(tables, first, plan.address), rethrow);
  io.run();
  io.restart();

  Measured measured;
  const double cpu_before = plan.server == 0 ? 0 : cpu_seconds_of(plan.server);
  const double apart = plan.rate > 0 ? 1 / plan.rate : 0;
  // Every table thinks of its first order before any is due.
  const Clock::time_point start = Clock::now() + lasting(plan.rate > 0 ? plan.games / 1000.0 : 0);
  for (int i = 0; i < plan.games; ++i) {
    boost::asio::co_spawn(io,
                          play(tables[i], start + lasting(i * apart), lasting(plan.games * apart),
                               start + lasting(plan.seconds), measured),
                          rethrow);
  }
  io.run();
  measured.seconds = std::max(plan.seconds, Seconds(Clock::now() - start).count());
  if (plan.server != 0) {
    measured.server_cpu_seconds = cpu_seconds_of(plan.server) - cpu_before;
    measured.server_resident_mb = resident_mb_of(plan.server);
  }
  for (const Table& table : tables) measured.games_finished += table.games();
  std::ranges::sort(measured.waits_ms);
  return measured;
}

}  // namespace halfbound::bench
