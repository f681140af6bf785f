#pragma once

#include "rules/campaign/theatre.hpp"

// What holds of every campaign made here, and must be shown of one that comes from a file. Each of
// these throws Broken, or Refused, if it does not.
namespace halfbound::campaign {

void require_sound(const pb::Theatre& theatre);
/// Among other things, that every unit is in just one force, or in none.
void require_sound(const pb::Theatre& theatre, const pb::Situation& situation);
void require_sound(const pb::Theatre& theatre, pb::Situation situation, const pb::OrderBook& book);

}  // namespace halfbound::campaign
