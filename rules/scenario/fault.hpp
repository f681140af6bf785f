#pragma once

#include <string>
#include <vector>

namespace halfbound::scenario {

struct Fault {
  /// From 1. Zero if the fault is in the file as a whole.
  int line = 0;
  std::string cause;
};

using Faults = std::vector<Fault>;

}  // namespace halfbound::scenario
