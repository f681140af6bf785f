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

constexpr Doctrine kExpertAttack{.progress = 1.1,
                                 .haste = 1.4,
                                 .closing = 0.84,
                                 .fanning = 1.8,
                                 .post_range = 0.31,
                                 .undeployed = 0.51,
                                 .occupying = 1.8,
                                 .last_turn_bonus = 2.2,
                                 .lurking = 0.12,
                                 .rout = 0.37,
                                 .own_peril = 3.4,
                                 .enemy_peril = 2.8,
                                 .aggression = 1.5,
                                 .promise = 0.79,
                                 .caution = 0.1,
                                 .footing = 0.17,
                                 .siting = 1.3,
                                 .leading = 0.077,
                                 .masking = 0.28,
                                 .window = 0.096,
                                 .rallying = 0.66,
                                 .challenge_odds = 33,
                                 .least_gain = 0.086,
                                 .supporting = 1.3,
                                 .last_turn_haste = 0.17,
                                 .crowding = 0.98,
                                 .evicting = 1.7,
                                 .own_man = 1.1,
                                 .reply = 0.28,
                                 .melee_won = 1.3,
                                 .melee_lost = 0.31,
                                 .wariness = 0.25,
                                 .stacking = 0.11,
                                 .abreast = 0.058,
                                 .an_action = 0.69,
                                 .early_challenge = 184,
                                 .challenge_in_place = 0.64,
                                 .challenges_a_turn = 1.1,
                                 .counts_figures = true,
                                 .dressing = {.line = 0.2, .reserve = 0.14},
                                 .sharing = {.taking = 12,
                                             .wanted = 0.44,
                                             .kept = 0.016,
                                             .filling = 0.44,
                                             .distance = 1.2,
                                             .storming = 0.87}};
constexpr Doctrine kExpertDefence{.progress = 0.84,
                                  .haste = 0.9,
                                  .closing = 0.29,
                                  .fanning = 0.37,
                                  .post_range = 0.3,
                                  .undeployed = 0.3,
                                  .occupying = 2.7,
                                  .last_turn_bonus = 5,
                                  .lurking = 0.19,
                                  .rout = 1.2,
                                  .own_peril = 13,
                                  .enemy_peril = 1.7,
                                  .aggression = 1.6,
                                  .promise = 0.24,
                                  .caution = 0.15,
                                  .footing = 0.34,
                                  .siting = 0.53,
                                  .leading = 0.13,
                                  .masking = 0.14,
                                  .window = 0.045,
                                  .rallying = 1.7,
                                  .challenge_odds = 21,
                                  .least_gain = 0.048,
                                  .supporting = 2.6,
                                  .last_turn_haste = 0.5,
                                  .crowding = 2.7,
                                  .evicting = 1.9,
                                  .own_man = 0.72,
                                  .reply = 0.82,
                                  .melee_won = 0.94,
                                  .melee_lost = 1.3,
                                  .wariness = 0.14,
                                  .stacking = 0.17,
                                  .abreast = 0.045,
                                  .an_action = 0.9,
                                  .early_challenge = 95,
                                  .challenge_in_place = 0.59,
                                  .challenges_a_turn = 1.7,
                                  .counts_figures = true,
                                  .dressing = {.line = 0.26, .reserve = 0.3},
                                  .sharing = {.taking = 15,
                                              .wanted = 0.78,
                                              .kept = 0.19,
                                              .filling = 1.8,
                                              .distance = 1.1,
                                              .storming = 1.1}};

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
