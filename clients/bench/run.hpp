#pragma once

#include <map>
#include <vector>

#include "clients/bench/line.hpp"

namespace halfbound::bench {

struct Plan {
  Address address;
  int games = 100;
  double seconds = 10;
  /// Orders a second, over all the games. 0 for each to order as soon as it can.
  double rate = 0;
  /// The server's process on this machine, or 0.
  int server = 0;
};

struct Measured {
  double seconds = 0;
  /// One for each accepted order, from when it was due, and in order of size.
  std::vector<float> waits_ms;
  std::map<std::string, int> kinds;
  int refused = 0;
  int games_finished = 0;
  // These two are 0 unless the server's process is known.
  double server_cpu_seconds = 0;
  double server_resident_mb = 0;
};

/// The clock starts once every game has been set up. Throws if any cannot go on.
Measured run(const Plan& plan);

}  // namespace halfbound::bench
