#pragma once

#include <string>
#include <string_view>

#include "rules/scenario/fault.hpp"

namespace halfbound::scenario {

/// Text as editors save it (UTF-8, UTF-16 or Windows-1252, with any line ends), as UTF-8 with \n.
std::string decode(std::string_view bytes, Faults& faults);

}  // namespace halfbound::scenario
