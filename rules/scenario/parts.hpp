#pragma once

#include "halfbound/v1/play.pb.h"
#include "rules/scenario/value.hpp"

// Parts of a scenario that any rule set's reader may use.
namespace halfbound::scenario {

inline constexpr int kMostUnits = 500;

/// Sets what the file names, and gives the rest their standard values.
void read_settings(const Value& value, google::protobuf::Message& settings);

/// `{turn: 3, at: [40, 60]}`. The scenario's terrain and victory must have been read.
std::optional<pb::Arrival> read_arrival(const Value& value, const pb::Scenario& scenario);

}  // namespace halfbound::scenario
