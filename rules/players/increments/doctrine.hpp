#pragma once

#include "rules/players/player.hpp"

namespace halfbound::increments::bot {

/// What a bot cares about. A value of 1 is about one half bound's work by one stand.
struct Doctrine {
  /// Of being a bound's march nearer its aim: at any time, and in addition when time is short.
  double progress = 0.7;
  double haste = 2;
  /// The share of that which is left once it is near enough to give support.
  double closing = 0.4;
  /// Of being the only stand in a place that the battle turns on, or near the demolition.
  double occupying = 4;
  /// Of a stand that is hidden, and so has the first shot.
  double lurking = 0.5;

  /// Of giving a stand a morale marker, of destroying it, and of having ammunition.
  double marking = 0.85;
  double destroying = 6;
  double ammunition = 0.7;

  /// What it multiplies by: the harm that it does now, could do next bound, and may suffer.
  double aggression = 1;
  double promise = 0.4;
  double caution = 0.8;

  /// Up to this much is added at random to each plan's value.
  double blunder = 0;
  /// Of each bound's march from the nearest enemy.
  double flight = 0;
  bool moves = true;
  bool shows_itself = true;
};

/// `pressed` is whether the side must do something to win.
Doctrine doctrine_for(players::Style style, bool pressed);

}  // namespace halfbound::increments::bot
