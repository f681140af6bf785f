#pragma once

#include "rules/core/staff.hpp"

namespace halfbound::increments {

const Staff& staff();

}  // namespace halfbound::increments
