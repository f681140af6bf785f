#include "rules/players/morale/doctrine.hpp"

namespace halfbound::morale::bot {
namespace {

constexpr Doctrine kAttack{.progress = 1.2,
                           .haste = 1.35,
                           .closing = 0.52,
                           .fanning = 0.95,
                           .post_range = 0.6,
                           .undeployed = 0.42,
                           .occupying = 3.7,
                           .last_turn_bonus = 4.6,
                           .rout = 0.8,
                           .own_peril = 2.8,
                           .enemy_peril = 6,
                           .aggression = 0.96,
                           .promise = 0.75,
                           .caution = 0.18,
                           .footing = 0.1,
                           .masking = 0.35,
                           .window = 0.12,
                           .rallying = 0.6,
                           .challenge_odds = 16};
constexpr Doctrine kDefence{.progress = 0.52,
                            .haste = 1.05,
                            .closing = 0.37,
                            .occupying = 2.8,
                            .last_turn_bonus = 4.4,
                            .lurking = 0.19,
                            .rout = 1.6,
                            .own_peril = 7.5,
                            .enemy_peril = 2.5,
                            .aggression = 1.2,
                            .promise = 0.21,
                            .caution = 0.26,
                            .footing = 0.5,
                            .masking = 0.15,
                            .window = 0.07,
                            .rallying = 1.15,
                            .challenge_odds = 27};

// BEGIN
constexpr Doctrine kExpertAttack = kAttack;
constexpr Doctrine kExpertDefence = kDefence;
// END

}  // namespace

Doctrine doctrine_for(players::Style style, bool must_attack) {
  Doctrine doctrine = must_attack ? kAttack : kDefence;
  switch (style) {
    case players::Style::kEasy:
      doctrine.noise = 2;
      doctrine.inattention = 60;
      doctrine.enemy_peril = 0;
      doctrine.own_peril = 0;
      doctrine.challenge_odds = 15;
      break;
    case players::Style::kStill:
      doctrine.moves = false;
      break;
    case players::Style::kHide:
      doctrine.progress = doctrine.haste = doctrine.occupying = doctrine.last_turn_bonus =
          doctrine.promise = 0;
      doctrine.footing = doctrine.siting = doctrine.leading = 0;
      doctrine.flight = 3;
      doctrine.shows_itself = false;
      break;
    case players::Style::kRush:
      doctrine.aggression = doctrine.promise = doctrine.caution = doctrine.window = 0;
      doctrine.rallying = doctrine.masking = doctrine.fanning = doctrine.undeployed = 0;
      doctrine.footing = doctrine.siting = doctrine.leading = 0;
      doctrine.closing = 1;
      break;
    case players::Style::kExpert:
      return must_attack ? kExpertAttack : kExpertDefence;
    case players::Style::kFull:
      break;
  }
  return doctrine;
}

}  // namespace halfbound::morale::bot
