#pragma once

#include <string>
#include <string_view>

#include "halfbound/v1/record_file.pb.h"
#include "rules/core/errors.hpp"

// A record as bytes: the portable file, or its JSON. docs/archive.md gives both forms.
namespace halfbound::server {

inline constexpr std::uint32_t kRecordFormat = 1;

std::string record_file(const pb::Record& record);
std::string record_json(const pb::Record& record);

struct Unpacked {
  pb::Record record;
  /// False if it could be read, but its checksum is wrong.
  bool intact = true;
};

/// Takes either form. Throws Refused, with the cause, if it cannot be read.
Unpacked unpack_record(std::string_view bytes);

/// Throws Refused if it is not intact.
void require_intact(const Unpacked& unpacked);

/// Nothing is wrong with the record, but this program cannot read it.
class NewerRecord : public Refused {
 public:
  explicit NewerRecord(std::string_view detail);
};

/// For a record that cannot be used.
[[noreturn]] void refuse_record(const std::string& cause);

}  // namespace halfbound::server
