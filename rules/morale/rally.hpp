#pragma once

#include "rules/morale/play.hpp"

// M16.
namespace halfbound::morale {

/// Leaving aside whether it has acted.
Objection cannot_rally(const Company& company);
void rally(Play& play, const Company& company);

}  // namespace halfbound::morale
