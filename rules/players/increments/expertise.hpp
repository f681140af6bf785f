#pragma once

#include "rules/players/expertise.hpp"

namespace halfbound::increments::bot {

const players::Expertise& expertise();

}  // namespace halfbound::increments::bot
