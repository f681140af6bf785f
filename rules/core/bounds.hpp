#pragma once

#include <optional>
#include <string>

#include <google/protobuf/message.h>

// What a step may hold. A record is refused for anything more, so nothing more may be stored.
namespace halfbound {

struct Excess {
  std::string what;
  /// It is of a kind that a later version might know, rather than too large.
  bool unknown = false;
};

/// Among all its values, however deep.
std::optional<Excess> excess_in(const google::protobuf::Message& whole);

/// However deep. Unlike the message's own way, it leaves no empty set of them in every part.
void discard_unknown_fields(google::protobuf::Message& whole);

/// Throws Refused.
void require_within_bounds(const google::protobuf::Message& message);

}  // namespace halfbound
