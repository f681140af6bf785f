#pragma once

#include <cstdint>

#include "rules/core/rule_set.hpp"

namespace halfbound::players {

/// Answers a prompt from what its side knows. The same three arguments give the same order.
using Player = pb::Order (*)(const Known& known, const pb::Prompt& prompt, std::uint64_t seed);

/// Those with no objection.
template <class Choice>
std::vector<const Choice*> open_ones(const google::protobuf::RepeatedPtrField<Choice>& choices) {
  std::vector<const Choice*> open;
  for (const Choice& choice : choices) {
    if (choice.objection().empty()) open.push_back(&choice);
  }
  return open;
}

}  // namespace halfbound::players
