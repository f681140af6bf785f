#pragma once

#include "rules/scenario/reader.hpp"

namespace halfbound::scenario {

/// "NAME=VALUE", with the value as it would be written under `settings` in a file. Empty, with a
/// fault, if it is not one of these settings or is not a value that it can have.
std::optional<pb::HouseRule> read_house_rule(std::string_view typed,
                                             const google::protobuf::Descriptor& settings,
                                             Faults& faults);

}  // namespace halfbound::scenario
