#include "server/games/receipts.hpp"

#include <cstring>

#include "rules/core/dice.hpp"
#include "rules/core/errors.hpp"

namespace halfbound::server {
namespace {

std::uint64_t digest(const std::string& bytes) {
  std::uint64_t number = 0;
  std::memcpy(&number, sha256(bytes).data(), sizeof number);
  return number;
}

std::uint64_t id_of(const pb::Command& command) {
  // The umpire may answer for a seat, and chooses her own ids.
  const char by = command.author().kind() == pb::AUTHOR_KIND_UMPIRE ? 'u' : ' ';
  return digest(std::to_string(command.author().seat()) + by + command.order_id());
}

}  // namespace

void Receipts::add(const pb::Command& command, std::uint32_t public_step) {
  if (command.order_id().empty()) return;
  by_id_[id_of(command)] = {digest(command.SerializeAsString()), public_step};
}

std::optional<std::uint32_t> Receipts::find(const pb::Command& command) const {
  const auto found = by_id_.find(id_of(command));
  if (found == by_id_.end()) return std::nullopt;
  if (found->second.order != digest(command.SerializeAsString())) {
    throw Refused(pb::REFUSAL_CODE_REPEATED, "That order id has been used for a different order.");
  }
  return found->second.public_step;
}

}  // namespace halfbound::server
