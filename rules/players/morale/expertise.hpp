#pragma once

#include "rules/players/expertise.hpp"

namespace halfbound::morale::bot {

const players::Expertise& expertise();

}  // namespace halfbound::morale::bot
