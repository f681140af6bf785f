#pragma once

#include "rules/scenario/reader.hpp"

namespace halfbound::scenario {

/// A scenario in a few lines, so that its writer can see that it was read as meant.
std::string describe(const pb::Scenario& scenario, const Dialect& dialect);

}  // namespace halfbound::scenario
