#pragma once

#include "rules/players/expertise.hpp"

namespace halfbound::players {

/// Tries each of the rule set's candidates on an imagined table, with many throws of the dice, and
/// weighs the chance of winning that it leaves against the rules of thumb. It is limited by work
/// and not by time, so the same arguments give the same order.
pb::Order expert_order(const Expertise& expertise, const KnownState& known,
                       const pb::Prompt& prompt, std::uint64_t seed);

/// Answers with the first candidate, and no search.
Player without_search(const Expertise& expertise);

}  // namespace halfbound::players
