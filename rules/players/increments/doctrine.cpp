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
                                 .haste = 1.3,
                                 .closing = 0.44,
                                 .occupying = 1.4,
                                 .lurking = 0.37,
                                 .tenacity = 0.31,
                                 .marking = 1.3,
                                 .destroying = 5.9,
                                 .ammunition = 0.33,
                                 .aggression = 2.7,
                                 .promise = 0.21,
                                 .caution = 0.2,
                                 .footing = 0.096,
                                 .least_gain = 0.052,
                                 .supporting = 0.81,
                                 .last_turn_haste = 0.47,
                                 .crowding = 1.1,
                                 .dislodging = 0.75,
                                 .assault_cost = 0.65,
                                 .wounding = 0.64,
                                 .focus = 0.29,
                                 .nearness = 1,
                                 .own_stands = 0.9,
                                 .wariness = 0.5,
                                 .standing_off = 0.56,
                                 .guns_hurry = 0.93,
                                 .shares_out_fire = true,
                                 .suppressing = 0.42,
                                 .dressing = {.line = 0.24, .reserve = 0.097},
                                 .sharing = {.taking = 3.4,
                                             .wanted = 0.33,
                                             .kept = 0.019,
                                             .filling = 2.1,
                                             .distance = 1.4,
                                             .storming = 0.2}};
constexpr Doctrine kExpertDefence{.progress = 0.9,
                                  .haste = 0.85,
                                  .closing = 0.56,
                                  .occupying = 5.6,
                                  .lurking = 0.11,
                                  .tenacity = 0.71,
                                  .marking = 1.4,
                                  .destroying = 1.9,
                                  .ammunition = 1.7,
                                  .aggression = 2.9,
                                  .promise = 0.18,
                                  .caution = 0.3,
                                  .footing = 0.73,
                                  .least_gain = 0.043,
                                  .supporting = 0.75,
                                  .last_turn_haste = 0.74,
                                  .crowding = 1.3,
                                  .dislodging = 1.4,
                                  .assault_cost = 1.3,
                                  .wounding = 0.53,
                                  .focus = 0.35,
                                  .nearness = 0.53,
                                  .own_stands = 1.6,
                                  .wariness = 0.42,
                                  .standing_off = 0.32,
                                  .guns_hurry = 0.64,
                                  .shares_out_fire = true,
                                  .suppressing = 0.35,
                                  .dressing = {.line = 0.63, .reserve = 0.1},
                                  .sharing = {.taking = 3.4,
                                              .wanted = 0.34,
                                              .kept = 0.12,
                                              .filling = 0.44,
                                              .distance = 0.68,
                                              .storming = 0.21}};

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
