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

constexpr Doctrine kExpertAttack{.progress = 1.2,
                                 .haste = 1.1,
                                 .closing = 0.25,
                                 .occupying = 1.3,
                                 .lurking = 0.34,
                                 .tenacity = 0.22,
                                 .marking = 1.4,
                                 .destroying = 5.8,
                                 .ammunition = 0.36,
                                 .aggression = 2.5,
                                 .promise = 0.22,
                                 .caution = 0.28,
                                 .footing = 0.11,
                                 .least_gain = 0.055,
                                 .supporting = 0.81,
                                 .last_turn_haste = 0.35,
                                 .crowding = 1,
                                 .dislodging = 1,
                                 .assault_cost = 0.78,
                                 .wounding = 0.63,
                                 .focus = 0.5,
                                 .nearness = 1.1,
                                 .own_stands = 0.61,
                                 .wariness = 0.43,
                                 .standing_off = 0.49,
                                 .guns_hurry = 0.86,
                                 .shares_out_fire = false,
                                 .suppressing = 0.44,
                                 .dressing = {.line = 0.27, .reserve = 0.098},
                                 .sharing = {.taking = 5.7,
                                             .wanted = 0.26,
                                             .kept = 0.032,
                                             .filling = 1.7,
                                             .distance = 1.1,
                                             .storming = 0.32}};
constexpr Doctrine kExpertDefence{.progress = 1.1,
                                  .haste = 1.2,
                                  .closing = 0.57,
                                  .occupying = 6.2,
                                  .lurking = 0.093,
                                  .tenacity = 0.72,
                                  .marking = 1.2,
                                  .destroying = 2.8,
                                  .ammunition = 1.7,
                                  .aggression = 2.2,
                                  .promise = 0.34,
                                  .caution = 0.25,
                                  .footing = 0.47,
                                  .least_gain = 0.044,
                                  .supporting = 0.55,
                                  .last_turn_haste = 0.6,
                                  .crowding = 0.95,
                                  .dislodging = 1,
                                  .assault_cost = 1,
                                  .wounding = 0.58,
                                  .focus = 0.41,
                                  .nearness = 0.7,
                                  .own_stands = 0.98,
                                  .wariness = 0.59,
                                  .standing_off = 0.38,
                                  .guns_hurry = 0.59,
                                  .shares_out_fire = true,
                                  .suppressing = 0.33,
                                  .dressing = {.line = 0.3, .reserve = 0.13},
                                  .sharing = {.taking = 4.2,
                                              .wanted = 0.35,
                                              .kept = 0.1,
                                              .filling = 0.54,
                                              .distance = 0.93,
                                              .storming = 0.25}};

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
