#pragma once

#include <cstdint>
#include <functional>

#include "rules/core/rule_set.hpp"

namespace halfbound::players {

/// Answers a prompt from what its side knows. The same three arguments give the same order.
using Player =
    std::function<pb::Order(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed)>;

/// How a bot plays. The last three are cheap tricks, which a sound scenario does not reward.
enum class Style : std::uint8_t {
  kFull,
  /// The expert's rules of thumb, without its search.
  kExpert,
  kEasy,
  /// Never moves a unit that is on the table, but fights as well as it can from there.
  kStill,
  /// Stays off the table if it can, and away from the enemy if it cannot.
  kHide,
  /// Makes for the objective, and ignores the enemy.
  kRush,
};

using Bot = pb::Order (*)(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
                          Style style);

/// The choices that have no objection.
template <class Choice>
std::vector<const Choice*> open_ones(const google::protobuf::RepeatedPtrField<Choice>& choices) {
  std::vector<const Choice*> open;
  for (const Choice& choice : choices) {
    if (choice.objection().empty()) open.push_back(&choice);
  }
  return open;
}

}  // namespace halfbound::players
