#include "rules/players/increments/doctrine.hpp"

namespace halfbound::increments::bot {
namespace {

constexpr Doctrine kAttack{.progress = 0.79,
                           .haste = 1.1,
                           .closing = 0.3,
                           .occupying = 2,
                           .lurking = 0.58,
                           .marking = 0.88,
                           .destroying = 5.2,
                           .ammunition = 0.57,
                           .aggression = 1.75,
                           .promise = 0.28,
                           .caution = 0.6,
                           .footing = 0.1};
constexpr Doctrine kDefence{.progress = 0.88,
                            .haste = 1.8,
                            .closing = 0.42,
                            .occupying = 8.2,
                            .lurking = 0,
                            .tenacity = 0.8,
                            .marking = 1.05,
                            .destroying = 2.6,
                            .ammunition = 1.4,
                            .aggression = 1.35,
                            .promise = 0.41,
                            .caution = 0.53,
                            .footing = 0.4};

// BEGIN
constexpr Doctrine kExpertAttack = kAttack;
constexpr Doctrine kExpertDefence = kDefence;
// END

}  // namespace

Doctrine doctrine_for(players::Style style, bool must_attack) {
  Doctrine doctrine = must_attack ? kAttack : kDefence;
  switch (style) {
    case players::Style::kEasy:
      doctrine.noise = 2.5;
      doctrine.marking = 0.2;
      doctrine.lurking = 0;
      break;
    case players::Style::kStill:
      doctrine.moves = false;
      break;
    case players::Style::kHide:
      doctrine.progress = doctrine.haste = doctrine.occupying = doctrine.promise = 0;
      doctrine.footing = 0;
      doctrine.flight = 3;
      doctrine.shows_itself = false;
      break;
    case players::Style::kRush:
      doctrine.aggression = doctrine.promise = doctrine.caution = 0;
      doctrine.lurking = doctrine.ammunition = doctrine.footing = 0;
      doctrine.closing = 1;
      break;
    case players::Style::kExpert:
      return must_attack ? kExpertAttack : kExpertDefence;
    case players::Style::kFull:
      break;
  }
  return doctrine;
}

}  // namespace halfbound::increments::bot
