#pragma once

#include <functional>
#include <map>
#include <vector>

#include "clients/bench/line.hpp"

namespace halfbound::bench {

struct Plan {
  Address address;
  int games = 100;
  /// A file to play in place of Germantown, or empty.
  std::string scenario;
  /// One of the `player_names`.
  std::string player = "random";
  double seconds = 10;
  /// Orders a second, over all the games. 0 for each to order as soon as it can.
  double rate = 0;
  /// The seconds in each part that is reported as it ends, or 0.
  double every = 0;
  /// The server's process on this machine, or 0.
  int server = 0;
};

struct Measured {
  double seconds = 0;
  /// One for each accepted order, from when it was due.
  std::vector<float> waits_ms;
  std::map<std::string, int> kinds;
  int refused = 0;
  int games_finished = 0;
  // These two are 0 unless the server's process is known.
  double server_cpu_seconds = 0;
  double server_resident_mb = 0;
};

/// The clock starts once every game has been set up. Throws if any cannot go on.
Measured run(const Plan& plan, const std::function<void(Measured)>& on_part);

}  // namespace halfbound::bench
