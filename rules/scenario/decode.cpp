#include "rules/scenario/decode.hpp"

#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include "rules/core/text.hpp"

namespace halfbound::scenario {
namespace {

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    units.push_back(big_endian ? (first * 256) + second : (second * 256) + first);
  }
  return boost::locale::conv::utf_to_utf<char32_t>(units);
}

/// UTF-8, but a byte that is not is read as Windows-1252. That serves for a whole file from an old
/// editor, and for one line pasted from it.
std::u32string from_bytes(std::string_view bytes) {
  // Windows-1252 differs from Latin-1 only from 0x80 to 0x9f.
  constexpr std::u32string_view kWindows = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  namespace utf = boost::locale::utf;
  std::u32string text;
  for (const auto* at = bytes.begin(); at != bytes.end();) {
    const auto* next = at;
    const utf::code_point letter = utf::utf_traits<char>::decode(next, bytes.end());
    if (letter != utf::illegal && letter != utf::incomplete) {
      text.push_back(letter);
      at = next;
      continue;
    }
    const auto byte = static_cast<unsigned char>(*at);
    text.push_back(byte < 0xa0 ? kWindows[byte - 0x80] : byte);
    std::advance(at, 1);
  }
  return text;
}

std::u32string letters_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes, true);
  // With no mark, UTF-16 shows by the zero half of its first letter.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
    return from_utf16(bytes, bytes[0] == 0);
  return from_bytes(bytes);
}

}  // namespace

std::string decode(std::string_view bytes, Faults& faults) {
  std::u32string letters = letters_of(bytes);
  // Some DOS programs end a file with Ctrl-Z.
  if (letters.ends_with(U'\x1a')) letters.pop_back();
  std::u32string text;
  char32_t last = 0;
  for (const char32_t letter : letters) {
    if (letter == U'\r' || letter == U'\n') {
      if (letter == U'\r' || last != U'\r') text.push_back(U'\n');
    } else if (letter < U' ' && letter != U'\t') {
      faults.push_back({static_cast<int>(std::ranges::count(text, U'\n')) + 1,
                        "this is not plain text. Save the file from a text editor"});
      return {};
    } else if (letter != U'\ufeff' && letter != U'\u200b') {
      text.push_back(letter != U'\t' && is_space(letter) ? U' ' : letter);
    }
    last = letter;
  }
  return to_utf8(text);
}

}  // namespace halfbound::scenario
