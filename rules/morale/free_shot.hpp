#pragma once

#include "rules/morale/play.hpp"

// M12. In each function, `reply` names the company that passed its test and the one that fired.
namespace halfbound::morale {

bool has_free_shot(const Board& board, const Attack& reply);
FreeShotChoices free_shot_choices(const Board& board, const Attack& reply);
Objection cannot_take_free_shot(const Board& board, const Attack& reply, const FreeShot& order);
Next take_free_shot(Play& play, const Attack& reply, const FreeShot& order);

}  // namespace halfbound::morale
