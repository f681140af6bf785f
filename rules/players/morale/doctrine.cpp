#include "rules/players/morale/doctrine.hpp"

namespace halfbound::morale::bot {
namespace {

constexpr Doctrine kAttack{.progress = 1.2,
                           .haste = 1.35,
                           .closing = 0.52,
                           .fanning = 0.95,
                           .standing_off = 0.6,
                           .undeployed = 0.42,
                           .occupying = 3.7,
                           .finale = 4.6,
                           .rout = 0.8,
                           .fear = 2.8,
                           .malice = 6,
                           .aggression = 0.96,
                           .promise = 0.75,
                           .caution = 0.18,
                           .masking = 0.35,
                           .window = 0.12,
                           .rallying = 0.6,
                           .challenge_odds = 16};
constexpr Doctrine kDefence{.progress = 0.52,
                            .haste = 1.05,
                            .closing = 0.37,
                            .occupying = 2.8,
                            .finale = 4.4,
                            .lurking = 0.19,
                            .rout = 1.6,
                            .fear = 7.5,
                            .malice = 2.5,
                            .aggression = 1.2,
                            .promise = 0.21,
                            .caution = 0.26,
                            .masking = 0.15,
                            .window = 0.07,
                            .rallying = 1.15,
                            .challenge_odds = 27};

}  // namespace

Doctrine doctrine_for(players::Style style, bool pressed) {
  Doctrine doctrine = pressed ? kAttack : kDefence;
  switch (style) {
    case players::Style::kEasy:
      doctrine.blunder = 2;
      doctrine.inattention = 60;
      doctrine.malice = 0;
      doctrine.fear = 0;
      doctrine.challenge_odds = 15;
      break;
    case players::Style::kStill:
      doctrine.moves = false;
      break;
    case players::Style::kHide:
      doctrine.progress = doctrine.haste = doctrine.occupying = doctrine.finale = doctrine.promise =
          0;
      doctrine.flight = 3;
      doctrine.shows_itself = false;
      break;
    case players::Style::kRush:
      doctrine.aggression = doctrine.promise = doctrine.caution = doctrine.window = 0;
      doctrine.rallying = doctrine.masking = doctrine.fanning = doctrine.undeployed = 0;
      doctrine.closing = 1;
      break;
    case players::Style::kFull:
      break;
  }
  return doctrine;
}

}  // namespace halfbound::morale::bot
