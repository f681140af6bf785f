#pragma once

#include "rules/core/referee.hpp"

namespace halfbound {

/// Tells the events that put the table back as it was at a public step. Who commands what stays as
/// it is now, and so do standing orders, except those that the undone orders gave.
void restore_table(const Table& earlier, const pb::Command& command, std::uint32_t public_step,
                   Referee& referee);

/// Tells the events that make a new game's table the same as another's, but for its commanders and
/// standing orders. The `Rewound` is of no seat, and names no step.
void take_up_table(const Table& other, Referee& referee);

/// The table's secrets, without any standing order.
pb::Secrets secrets_of_play(const Table& table);

}  // namespace halfbound
