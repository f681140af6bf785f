#pragma once

#include "rules/players/player.hpp"

namespace halfbound::morale::bot {

/// What a bot cares about. Values are counted in men sent to limbo.
struct Doctrine {
  /// Of being a turn's march nearer its aim: at any time, and in addition when time is short.
  double progress = 0.6;
  double haste = 1;
  /// The share of that which is left once it is near enough to give support.
  double closing = 0.4;
  /// How much it makes for a firing post rather than the aim itself, while there is time; and how
  /// far that is from the aim, as a share of the range at which a volley is strongest.
  double fanning = 0.8;
  double standing_off = 0.55;
  /// Of being in column within musket shot of a company that could fire on it.
  double undeployed = 0.5;
  /// Of being the only company in a place that the battle turns on.
  double occupying = 1.5;
  /// What is added to that in the last turn, and half as much in the one before.
  double finale = 3;
  /// Of a company that is hidden, and so has the first shot.
  double lurking = 0;
  /// Of making a company fall back.
  double rout = 1.2;
  /// Of each man's effect on the enemy's challenges, and on its own.
  double fear = 4;
  double malice = 4;

  /// What it multiplies by: the harm that it does now, could do next turn, and may suffer.
  double aggression = 1;
  double promise = 0.4;
  double caution = 0.4;
  /// Of standing in a friend's line of fire.
  double masking = 0.3;
  /// Of giving the enemy a try at the card.
  double window = 0.1;
  double rallying = 0.6;
  /// The chance that it holds out for when it has few challenges and much time.
  double challenge_odds = 50;

  /// Up to this much is added at random to each plan's value.
  double blunder = 0;
  /// The chance in 100 that it lets a window go by.
  int inattention = 0;
  /// Of each turn's march from the nearest enemy.
  double flight = 0;
  bool moves = true;
  bool shows_itself = true;
};

/// `pressed` is whether the side must do something to win.
Doctrine doctrine_for(players::Style style, bool pressed);

}  // namespace halfbound::morale::bot
