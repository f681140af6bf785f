#pragma once

#include "rules/players/line_of_battle.hpp"
#include "rules/players/player.hpp"

namespace halfbound::morale::bot {

/// What a bot cares about. Values are counted in men sent to limbo.
struct Doctrine {
  /// The worth of being a turn's march nearer the aim; `haste` is added when time is short.
  double progress = 0.6;
  double haste = 1;
  /// The share of `progress` that still counts once the company is near enough to give support.
  double closing = 0.4;
  /// `fanning` is how much a company makes for a firing post and not its aim, while there is time.
  /// `post_range` is the post's distance from the aim, as a share of the best volley's range.
  double fanning = 0.8;
  double post_range = 0.55;
  /// The cost of being in column within musket shot of a company that could fire.
  double undeployed = 0.5;
  /// The worth of being the only company in a place that the battle turns on.
  double occupying = 1.5;
  /// Added to `occupying` in the last turn, and half as much in the turn before.
  double last_turn_bonus = 3;
  /// The worth of a company's being hidden, and so having the first shot.
  double lurking = 0;
  /// The worth of making a company fall back.
  double rout = 1.2;
  /// How much a man in limbo matters to challenges: against our side, and against the enemy.
  double own_peril = 4;
  double enemy_peril = 4;

  /// Multipliers for the harm that a unit does now, could do next turn, and may suffer.
  double aggression = 1;
  double promise = 0.4;
  double caution = 0.4;
  /// The worth of standing behind a wall, or on ground as good, even with no enemy in range.
  double footing = 0.3;
  /// The worth of a gun's having all the enemy's approaches under its fire.
  double siting = 1.2;
  /// The worth of each friend that a company's leader is near enough to steady.
  double leading = 0.12;
  /// The cost of standing in a friend's line of fire.
  double masking = 0.3;
  /// The cost of giving the enemy a try at the card.
  double window = 0.1;
  double rallying = 0.6;
  /// The chance that the bot holds out for when it has few challenges and much time.
  double challenge_odds = 50;

  // Only the expert has other values for the fields from here to `sharing`.
  /// A plan must be this much better than doing nothing, or companies would shuffle about.
  double least_gain = 0.06;
  /// Within this many turns' march of its aim, a company can give support.
  double supporting = 0.75;
  /// How much more progress matters in the last turn; and half as much in the turn before.
  double last_turn_haste = 0;
  /// How much each friend in a place lessens the worth of being there too.
  double crowding = 2;
  /// The share of `occupying` that is gained by driving an enemy out of a place.
  double evicting = 1;
  /// The worth of one of our own men, against 1 for the enemy's.
  double own_man = 1;
  /// Multipliers for the harm of a free shot in reply, and for what a melee may win and lose.
  double reply = 1;
  double melee_won = 1;
  double melee_lost = 1;
  /// How much more `caution` a company has for each man in limbo.
  double wariness = 0;
  /// The cost of standing in line behind a friend, as the nearest enemy sees it.
  double stacking = 0;
  /// The worth of a line's having a friend's line beside it.
  double abreast = 0;
  /// What an action of the enemy's is worth to him, if a reaction can rob him of it.
  double an_action = 0.6;
  /// The chance at which a challenge is made before any company has fired. It may be out of reach.
  double early_challenge = 70;
  /// How much more a challenge is worth against a company that is in a place.
  double challenge_in_place = 0;
  /// How many chances to challenge it expects in each turn to come.
  double challenges_a_turn = 2;
  /// Whether it counts the figures that bear before it fires, and does not guess.
  bool counts_figures = false;
  players::Dressing dressing;
  players::Sharing sharing;

  /// Up to this much is added at random to each plan's value.
  double noise = 0;
  /// The chance in 100 that the bot passes in a window without thinking.
  int inattention = 0;
  /// The worth of each turn's march between the company and the nearest enemy.
  double flight = 0;
  bool moves = true;
  bool shows_itself = true;
};

/// `must_attack` is whether the side must do something to win.
Doctrine doctrine_for(players::Style style, bool must_attack);

}  // namespace halfbound::morale::bot
