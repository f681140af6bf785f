#include "rules/core/bounds.hpp"

#include <algorithm>

#include "rules/core/dice.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/settings.hpp"
#include "rules/core/text.hpp"

namespace halfbound {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// No rule's arithmetic overflows on these, and no game made here comes near them.
constexpr std::int32_t kLargestNumber = 100'000;
constexpr std::uint32_t kLargestCount = 10'000'000;
constexpr int kLongestList = 5000;
constexpr std::size_t kLongestWords = 2000;
constexpr std::size_t kLongestProse = 16'000;
constexpr std::int64_t kLatestTimeMs = 253'402'300'799'000;

bool is_fit_text(const FieldDescriptor& field, const std::string& text) {
  if (field.type() == FieldDescriptor::TYPE_BYTES) return text.size() == KeyedDice::kKeySize;
  const bool prose = field.name() == "summary" || field.name() == "text";
  const auto is_unfit = [prose](char32_t letter) {
    return letter == U'\n' ? !prose : is_control(letter);
  };
  return text.size() <= (prose ? kLongestProse : kLongestWords) &&
         std::ranges::none_of(code_points(text).value_or(U"\1"), is_unfit);
}

/// `index` is -1 unless the field is a list.
bool is_fit_value(const Message& message, const FieldDescriptor& field, int index) {
  const auto& of = *message.GetReflection();
  const auto get = [&](auto single, auto repeated) {
    return index < 0 ? (of.*single)(message, &field) : (of.*repeated)(message, &field, index);
  };
  using Of = google::protobuf::Reflection;
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return std::abs(std::int64_t{get(&Of::GetInt32, &Of::GetRepeatedInt32)}) <= kLargestNumber;
    case FieldDescriptor::CPPTYPE_UINT32:
      return get(&Of::GetUInt32, &Of::GetRepeatedUInt32) <= kLargestCount;
    case FieldDescriptor::CPPTYPE_INT64: {
      const std::int64_t time_ms = get(&Of::GetInt64, &Of::GetRepeatedInt64);
      return time_ms >= 0 && time_ms <= kLatestTimeMs;
    }
    case FieldDescriptor::CPPTYPE_STRING:
      return is_fit_text(field, get(&Of::GetString, &Of::GetRepeatedString));
    case FieldDescriptor::CPPTYPE_ENUM:
      return field.enum_type()->FindValueByNumber(
                 get(&Of::GetEnumValue, &Of::GetRepeatedEnumValue)) != nullptr;
    default:
      return true;
  }
}

bool is_fit_setting(const Message& settings, const FieldDescriptor& field) {
  if (!field.options().HasExtension(pb::setting)) return true;
  const std::int32_t value = setting_value(settings, field);
  return value >= setting_of(field).min() && value <= setting_of(field).max();
}

/// Messages within it are added to `left`.
bool is_fit_field(const Message& message, const FieldDescriptor& field,
                  std::vector<const Message*>& left) {
  const auto& of = *message.GetReflection();
  const int size = field.is_repeated() ? of.FieldSize(message, &field) : 0;
  if (size > kLongestList || !is_fit_setting(message, field)) return false;
  for (int i = field.is_repeated() ? 0 : -1; i < size; ++i) {
    if (field.message_type() != nullptr) {
      left.push_back(i < 0 ? &of.GetMessage(message, &field)
                           : &of.GetRepeatedMessage(message, &field, i));
    } else if (!is_fit_value(message, field, i)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Excess> excess_in(const Message& whole) {
  std::vector<const Message*> left{&whole};
  std::vector<const FieldDescriptor*> fields;
  while (!left.empty()) {
    const Message& message = *left.back();
    left.pop_back();
    // Its seconds run to millions, and on the record are only ever shown.
    if (message.GetDescriptor() == pb::TimeControl::descriptor()) continue;
    if (!message.GetReflection()->GetUnknownFields(message).empty())
      return Excess{"an unknown part in " + std::string(message.GetDescriptor()->name()), true};
    fields.clear();
    message.GetReflection()->ListFields(message, &fields);
    for (const FieldDescriptor* field : fields) {
      if (is_fit_field(message, *field, left)) continue;
      const bool unknown = field->enum_type() != nullptr;
      return Excess{(unknown ? "an unknown " : "") + std::string(field->name()), unknown};
    }
  }
  return std::nullopt;
}

void require_within_bounds(const Message& message) {
  if (const auto excess = excess_in(message))
    throw Refused(pb::REFUSAL_CODE_MALFORMED,
                  "That has something out of bounds: " + excess->what + ".");
}

}  // namespace halfbound
