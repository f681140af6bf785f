#pragma once

#include "rules/core/referee.hpp"

namespace halfbound {

/// The first of the viewer's standing orders that is a legal answer to the question, if any.
const pb::StandingOrder* standing_answer(const RuleSet& rules, const Known& known,
                                         const pb::Question& question);

/// Why the answer cannot stand for that span.
Objection cannot_stand(const RuleSet& rules, const Known& known, const pb::Order& answer,
                       pb::Span span);

void give_standing_order(Side side, const pb::Order& answer, pb::Span span, Referee& referee);
void follow_standing_order(const pb::StandingOrder& order, Referee& referee);
/// Throws Refused if the side has none with that id.
void cancel_standing_order(Side side, std::uint32_t id, Referee& referee);

}  // namespace halfbound
