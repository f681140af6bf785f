#pragma once

#include "rules/players/adjutant.hpp"

namespace halfbound::morale {

const players::Adjutant& adjutant();

}  // namespace halfbound::morale
