#pragma once

#include "rules/morale/play.hpp"

namespace halfbound::morale {

/// Throws Refused having changed nothing. A company that is added gets `spare_id`.
Next obey_umpire(Play& play, const Ruling& ruling, UnitId spare_id);

}  // namespace halfbound::morale
