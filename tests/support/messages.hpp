#pragma once

#include <string>

#include <google/protobuf/message.h>

#include "halfbound/v1/play.pb.h"
#include "rules/core/basics.hpp"

namespace halfbound::test {

void parse_text(const std::string& text, google::protobuf::Message& into);

/// From protobuf's text format.
template <class Message>
Message parsed(const std::string& text) {
  Message message;
  parse_text(text, message);
  return message;
}

/// On one line, for comparing and for reading in a failure.
std::string text_of(const google::protobuf::Message& message);

bool is_rule_set_arm(const google::protobuf::FieldDescriptor& field);

/// The field that is set in its first oneof, going down into a rule set's arm.
const google::protobuf::FieldDescriptor& kind_of(const google::protobuf::Message& message);

}  // namespace halfbound::test
