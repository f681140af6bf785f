#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "halfbound/v1/record.pb.h"
#include "rules/core/basics.hpp"

namespace halfbound::server {

/// The orders that a game has carried out, so that none is carried out twice. They are rebuilt
/// from the steps, and kept as digests because a live game holds hundreds.
class Receipts {
 public:
  void add(const pb::Command& command, std::uint32_t public_step);

  /// The step that the same order made before. Throws Refused if its id was used for another.
  [[nodiscard]] std::optional<std::uint32_t> find(const pb::Command& command) const;

 private:
  struct Receipt {
    std::uint64_t order;
    std::uint32_t public_step;
  };
  std::unordered_map<std::uint64_t, Receipt> by_id_;
};

}  // namespace halfbound::server
