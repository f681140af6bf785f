#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace halfbound {

/// Empty if the bytes are not UTF-8. Protocol Buffers would store such text and then fail to read
/// it.
std::optional<std::u32string> code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view text);

/// What cannot be shown on a line: control codes, and the marks that reorder text.
bool is_control(char32_t letter);
bool is_space(char32_t letter);

/// Without spaces at its ends, and with each run of them inside made one plain space.
std::u32string squeezed(std::u32string_view text);

}  // namespace halfbound
