#pragma once

#include "rules/morale/play.hpp"

// M7: changing formation.
namespace halfbound::morale {

FormationPlan plan_formation(const Board& board, const ChangeFormation& change);

/// The change must be legal.
void change_formation(Play& play, const ChangeFormation& change);

}  // namespace halfbound::morale
