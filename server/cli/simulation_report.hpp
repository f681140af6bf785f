#pragma once

#include "server/cli/simulate.hpp"
#include "server/simulator/tally.hpp"

namespace halfbound::cli {

std::string report_as_json(const simulator::Tally& tally);
std::string report_as_text(const simulator::Tally& tally, const pb::Scenario& scenario,
                           const SimulateOptions& options);

}  // namespace halfbound::cli
