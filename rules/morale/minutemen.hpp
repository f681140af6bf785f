#pragma once

#include "rules/morale/play.hpp"

// Militia who appear from woods, and vanish into them. Hidden, a company is in no wood at all, so
// there is no secret to keep.
namespace halfbound::morale {

bool is_minuteman(const Board& board, const Company& company);

FormationPlan plan_appearance(const Board& board, const Appear& appear);
void appear(Play& play, const Appear& appear);

/// Leaving aside whether it has acted.
Objection cannot_hide(const Board& board, const Company& company);
void hide(Play& play, const Company& company);

}  // namespace halfbound::morale
