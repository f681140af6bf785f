#include "server/archive/record_file.hpp"

#include <array>
#include <charconv>

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>

#include "rules/core/dice.hpp"
#include "rules/core/errors.hpp"
#include "rules/scenario/decode.hpp"
#include "server/accounts/typed.hpp"

namespace halfbound::server {
namespace {

namespace json = google::protobuf::util;

constexpr std::string_view kMagic = "halfbound record ";
constexpr std::size_t kLengthSize = 8;
constexpr std::size_t kChecksumSize = 32;

[[noreturn]] void refuse_as_cut_short(const std::string& detail) {
  refuse_record("The record is cut short: " + detail + ". Copy or download it again.");
}

void require_known_format(std::uint32_t format) {
  if (format == 0) refuse_record("That is not a Halfbound record: it gives no format.");
  if (format > kRecordFormat)
    throw NewerRecord(fmt::format("format {}; this one reads {}", format, kRecordFormat));
}

/// Returns what follows the first line.
std::string_view after_the_heading(std::string_view bytes) {
  bytes.remove_prefix(kMagic.size());
  std::uint32_t format = 0;
  const auto [end, error] = std::from_chars(bytes.begin(), bytes.end(), format);
  bytes.remove_prefix(end - bytes.begin());
  if (bytes.empty()) refuse_as_cut_short("it ends in its first line");
  if (error != std::errc() || !bytes.starts_with('\n')) {
    refuse_record(
        "The record is damaged: its first line has been changed. It must be copied as it is, not "
        "as text.");
  }
  require_known_format(format);
  return bytes.substr(1);
}

Unpacked unpack_file(std::string_view bytes) {
  const std::string_view rest = after_the_heading(bytes);
  if (rest.size() < kLengthSize + kChecksumSize)
    refuse_as_cut_short("it ends after its first line");
  std::array<unsigned char, kLengthSize> digits{};
  std::ranges::copy(rest.substr(0, kLengthSize), digits.begin());
  const std::uint64_t length = boost::endian::load_big_u64(digits.data());
  const std::size_t present = rest.size() - kLengthSize - kChecksumSize;
  if (length > present) refuse_as_cut_short(fmt::format("{} bytes are missing", length - present));
  if (length < present)
    refuse_record(
        fmt::format("The record is damaged: it has {} bytes too many.", present - length));

  const std::size_t summed = bytes.size() - kChecksumSize;
  Unpacked unpacked{{}, sha256(bytes.substr(0, summed)) == bytes.substr(summed)};
  if (!unpacked.record.ParseFromString(std::string(rest.substr(kLengthSize, length)))) {
    require_intact(unpacked);
    refuse_record("The record is damaged: its contents cannot be read.");
  }
  return unpacked;
}

Unpacked unpack_json(std::string_view bytes) {
  scenario::Faults faults;
  const std::string text = scenario::decode(bytes, faults);
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string::npos || text[first] != '{') {
    refuse_record(
        "That is not a Halfbound record. A record is a .halfbound file, or its .json; a report or "
        "a list of rolls is not.");
  }
  Unpacked unpacked;
  const auto status = json::JsonStringToMessage(text, &unpacked.record);
  if (status.ok()) return unpacked;

  const std::string complaint = printable(std::string(status.message()));
  json::JsonParseOptions leniently;
  leniently.ignore_unknown_fields = true;
  if (json::JsonStringToMessage(text, &unpacked.record, leniently).ok()) {
    require_known_format(unpacked.record.format());
    throw NewerRecord(complaint);
  }
  if (complaint.find("Unexpected end") != std::string::npos ||
      text[text.find_last_not_of(" \t\n")] != '}')
    refuse_as_cut_short("its JSON stops in the middle");
  refuse_record("The record is damaged, or is some other JSON: " + complaint);
}

}  // namespace

std::string record_file(const pb::Record& record) {
  const std::string body = record.SerializeAsString();
  std::array<unsigned char, kLengthSize> length{};
  boost::endian::store_big_u64(length.data(), body.size());
  std::string file = fmt::format("{}{}\n", kMagic, record.format());
  file.append(length.begin(), length.end()).append(body);
  return file + sha256(file);
}

std::string record_json(const pb::Record& record) {
  std::string text;
  ensure(json::MessageToJsonString(record, &text).ok(), "a record has no JSON form");
  return text + '\n';
}

Unpacked unpack_record(std::string_view bytes) {
  if (bytes.empty()) refuse_record("The file is empty.");
  if (kMagic.starts_with(bytes)) refuse_as_cut_short("it ends in its first line");
  Unpacked unpacked = bytes.starts_with(kMagic) ? unpack_file(bytes) : unpack_json(bytes);
  if (unpacked.intact) require_known_format(unpacked.record.format());
  return unpacked;
}

void require_intact(const Unpacked& unpacked) {
  if (!unpacked.intact) refuse_record("The record is damaged: its checksum does not match.");
}

void refuse_record(const std::string& cause) { throw Refused(pb::REFUSAL_CODE_ILLEGAL, cause); }

NewerRecord::NewerRecord(std::string_view detail)
    : Refused(pb::REFUSAL_CODE_ILLEGAL,
              fmt::format("The record is from a newer Halfbound ({}). Upgrade this one.", detail)) {
}

}  // namespace halfbound::server
