#pragma once

#include "rules/players/line_of_battle.hpp"
#include "rules/players/player.hpp"

namespace halfbound::increments::bot {

/// What a bot cares about. A value of 1 is about one half bound's work by one stand.
struct Doctrine {
  /// The worth of being a bound's march nearer the aim; `haste` is added when time is short.
  double progress = 0.7;
  double haste = 2;
  /// The share of `progress` that still counts once the stand is near enough to give support.
  double closing = 0.4;
  /// The worth of being the only stand in a place that the battle turns on, or near the demolition.
  double occupying = 4;
  /// The worth of a stand's being hidden, and so having the first shot.
  double lurking = 0.5;
  /// How much of `occupying` is lost by a stand that is sure to be driven out by assault.
  double tenacity = 0;

  /// The worth of giving a stand a morale marker, of destroying it, and of having ammunition.
  double marking = 0.85;
  double destroying = 6;
  double ammunition = 0.7;

  /// Multipliers for the harm that a unit does now, could do next turn, and may suffer.
  double aggression = 1;
  double promise = 0.4;
  double caution = 0.8;
  /// The worth of standing behind a wall, or on ground as good, even with no enemy in range.
  double footing = 0.3;

  // Only the expert has other values for the fields from here to `sharing`.
  /// A plan must be this much better than doing nothing, or stands would shuffle about.
  double least_gain = 0.05;
  /// Within this many bounds' march of its aim, a stand can give support.
  double supporting = 0.6;
  /// How much more progress matters in the last bound; and half as much in the bound before.
  double last_turn_haste = 0;
  /// How much each friend in a place lessens the worth of being there too.
  double crowding = 1;
  /// Multipliers for the worth of driving an enemy back, and for what an assault costs us.
  double dislodging = 1;
  double assault_cost = 1;
  /// The worth of permanent LP that fall short of destroying a stand, for their share of that.
  double wounding = 0.5;
  /// How much more LP are worth to a stand that has many already. With 1, it is by the square.
  double focus = 0;
  /// How much more a stand matters for being at an aim.
  double nearness = 1;
  /// The worth of our own stands, against 1 for the enemy's.
  double own_stands = 1;
  /// How much more `caution` a stand has, once it has as many LP as would destroy it.
  double wariness = 0;
  /// How near its aim a gun need come, as a share of its range; and how much it cares to get there.
  double standing_off = 0.5;
  double guns_hurry = 0.5;
  /// Whether stands with few TI and few targets fire first. They give the morale markers, and leave
  /// the rest free for long bursts.
  bool shares_out_fire = false;
  /// How much of a marker's worth goes by the harm that the marked stand could have done.
  double suppressing = 0;
  players::Dressing dressing;
  players::Sharing sharing;

  /// Up to this much is added at random to each plan's value.
  double noise = 0;
  /// The worth of each bound's march between the stand and the nearest enemy.
  double flight = 0;
  bool moves = true;
  bool shows_itself = true;
};

/// `must_attack` is whether the side must do something to win.
Doctrine doctrine_for(players::Style style, bool must_attack);

}  // namespace halfbound::increments::bot
