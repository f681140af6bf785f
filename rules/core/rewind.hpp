#pragma once

#include "rules/core/referee.hpp"

namespace halfbound {

/// Tells the events that put the table back as it was at a public step. Commands and standing
/// orders stay as they are now, but for those that the undone orders gave.
void put_back(const Table& earlier, const pb::Command& command, std::uint32_t public_step,
              Referee& referee);

}  // namespace halfbound
