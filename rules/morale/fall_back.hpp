#pragma once

#include "rules/morale/play.hpp"

namespace halfbound::morale {

/// The last band of M11, and M14: the company loses a man, runs from the cause, and forms column.
/// With no cause, it runs toward its own edge.
void fall_back(Play& play, const Company& company, const Company* cause);

}  // namespace halfbound::morale
