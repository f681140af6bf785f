#pragma once

#include "rules/players/adjutant.hpp"

namespace halfbound::morale::written {

const std::vector<players::Preset>& presets();

}  // namespace halfbound::morale::written
