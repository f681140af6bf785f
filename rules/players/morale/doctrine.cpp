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

constexpr Doctrine kExpertAttack{.progress = 1.3,
                                 .haste = 1.1,
                                 .closing = 1.2,
                                 .fanning = 1.2,
                                 .post_range = 0.29,
                                 .undeployed = 0.39,
                                 .occupying = 2.4,
                                 .last_turn_bonus = 2.4,
                                 .lurking = 0.096,
                                 .rout = 0.44,
                                 .own_peril = 4,
                                 .enemy_peril = 3.8,
                                 .aggression = 1.5,
                                 .promise = 0.63,
                                 .caution = 0.098,
                                 .footing = 0.18,
                                 .siting = 1.3,
                                 .leading = 0.11,
                                 .masking = 0.23,
                                 .window = 0.081,
                                 .rallying = 0.78,
                                 .challenge_odds = 21,
                                 .least_gain = 0.068,
                                 .supporting = 1.4,
                                 .last_turn_haste = 0.18,
                                 .crowding = 0.97,
                                 .evicting = 1.7,
                                 .own_man = 0.93,
                                 .reply = 0.38,
                                 .melee_won = 1.3,
                                 .melee_lost = 0.46,
                                 .wariness = 0.24,
                                 .stacking = 0.15,
                                 .abreast = 0.033,
                                 .an_action = 0.42,
                                 .early_challenge = 139,
                                 .challenge_in_place = 0.34,
                                 .challenges_a_turn = 1,
                                 .counts_figures = true,
                                 .dressing = {.line = 0.38, .reserve = 0.16},
                                 .sharing = {.taking = 6.7,
                                             .wanted = 0.5,
                                             .kept = 0.023,
                                             .filling = 0.48,
                                             .distance = 1.1,
                                             .storming = 0.68}};
constexpr Doctrine kExpertDefence{.progress = 0.59,
                                  .haste = 1,
                                  .closing = 0.55,
                                  .fanning = 0.51,
                                  .post_range = 0.25,
                                  .undeployed = 0.25,
                                  .occupying = 2.5,
                                  .last_turn_bonus = 3.8,
                                  .lurking = 0.2,
                                  .rout = 1.1,
                                  .own_peril = 7.1,
                                  .enemy_peril = 2.1,
                                  .aggression = 1.6,
                                  .promise = 0.23,
                                  .caution = 0.18,
                                  .footing = 0.5,
                                  .siting = 0.62,
                                  .leading = 0.12,
                                  .masking = 0.19,
                                  .window = 0.043,
                                  .rallying = 1.4,
                                  .challenge_odds = 25,
                                  .least_gain = 0.048,
                                  .supporting = 2.1,
                                  .last_turn_haste = 0.4,
                                  .crowding = 2.4,
                                  .evicting = 1.8,
                                  .own_man = 0.69,
                                  .reply = 0.75,
                                  .melee_won = 0.83,
                                  .melee_lost = 0.94,
                                  .wariness = 0.14,
                                  .stacking = 0.14,
                                  .abreast = 0.047,
                                  .an_action = 0.84,
                                  .early_challenge = 63,
                                  .challenge_in_place = 0.51,
                                  .challenges_a_turn = 2.7,
                                  .counts_figures = true,
                                  .dressing = {.line = 0.3, .reserve = 0.22},
                                  .sharing = {.taking = 18,
                                              .wanted = 0.43,
                                              .kept = 0.15,
                                              .filling = 2.1,
                                              .distance = 1.2,
                                              .storming = 0.67}};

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
