#pragma once

#include <cstdint>
#include <optional>

#include "tests/support/process.hpp"

namespace halfbound::test {

/// A server on a free port, with a database of its own. At the end of the test it must stop
/// cleanly, which is also when its sanitizers report.
class RunningServer {
 public:
  /// `halfbound serve`.
  static RunningServer real(Arguments flags = {"--no-rate-limits"});
  /// The test server, with the scenarios in tests/server/scenarios.
  static RunningServer seeded(int seed = 1);

  RunningServer(const RunningServer&) = delete;
  RunningServer& operator=(const RunningServer&) = delete;
  ~RunningServer();

  /// With SIGKILL.
  void kill();
  /// On the same database, and a new port.
  void start();

  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] std::string database() const { return scratch_ / "games.db"; }
  [[nodiscard]] Process& process() { return *process_; }
  /// Makes a guest, and returns its bearer token.
  [[nodiscard]] std::string guest(const std::string& name) const;

 private:
  RunningServer(std::string program, Arguments arguments);

  Scratch scratch_;
  std::string program_;
  Arguments arguments_;
  std::unique_ptr<Process> process_;
  std::uint16_t port_ = 0;
};

}  // namespace halfbound::test
