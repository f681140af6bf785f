#include "rules/core/text.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace halfbound {

namespace conv = boost::locale::conv;

std::optional<std::u32string> code_points(std::string_view utf8) {
  try {
    return conv::utf_to_utf<char32_t>(std::string(utf8), conv::stop);
  } catch (const conv::conversion_error&) {
    return std::nullopt;
  }
}

std::string to_utf8(std::u32string_view text) {
  return conv::utf_to_utf<char>(std::u32string(text));
}

bool is_control(char32_t letter) {
  const auto between = [letter](char32_t low, char32_t high) {
    return letter >= low && letter <= high;
  };
  return letter < U' ' || between(0x7f, 0x9f) || between(0x2028, 0x202e) || between(0x2066, 0x2069);
}

bool is_space(char32_t letter) {
  constexpr std::u32string_view kSpaces = U" \t\n\r\u00a0\u200b\u202f\u3000\ufeff";
  return kSpaces.find(letter) != std::u32string_view::npos ||
         (letter >= 0x2000 && letter <= 0x200a);
}

std::u32string squeezed(std::u32string_view text) {
  std::u32string kept;
  for (const char32_t letter : text) {
    if (!is_space(letter)) {
      kept.push_back(letter);
    } else if (!kept.empty() && kept.back() != U' ') {
      kept.push_back(U' ');
    }
  }
  if (!kept.empty() && kept.back() == U' ') kept.pop_back();
  return kept;
}

}  // namespace halfbound
