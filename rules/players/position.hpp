#pragma once

#include <array>
#include <functional>

#include "rules/players/mission.hpp"
#include "rules/players/survey.hpp"

// A table, boiled down to what the chance of winning depends on. It serves any rule set.
namespace halfbound::players {

/// A unit that is still in the battle.
struct Piece {
  /// Its `strength` is the share that it has left, weighted by how much it can take.
  MissionUnit unit;
  /// It is on the table, and could hold a place.
  bool holds = false;
  /// It has been driven back or pinned, and will lose part of its next turn.
  bool shaken = false;
  /// The share of its turn that it has yet to use in this half.
  double ready = 0;
  /// How far off it can do harm without moving.
  double range = 0;
  Box box;
  // `weigh_fire` sets the rest. Harm is in shares of an enemy unit, for one turn.
  double power = 0;
  double harm_now = 0;
  double footing = 0;
};

struct SidePosition {
  static constexpr std::size_t kOwnFeatures = 14;

  std::vector<Piece> pieces;
  Losses losses;
  /// How many more units it is likely to lose, from the harm that it has already taken.
  double losses_due = 0;
  /// Features that it wins by reaching, apart from the scenario's terms of victory.
  std::vector<std::uint32_t> errands;
  /// How near an errand's feature an enemy must be to hinder it.
  Distance guarded_within = 0;
  /// Whatever else matters in the rule set, each from about 0 to 1.
  std::array<double, kOwnFeatures> own{};
};

struct Position {
  [[nodiscard]] SidePosition& of(Side side) { return sides.at(side == kAttacker ? 0 : 1); }
  [[nodiscard]] const SidePosition& of(Side side) const {
    return sides.at(side == kAttacker ? 0 : 1);
  }

  std::array<SidePosition, 2> sides;
  /// The movement costs of ordinary troops.
  MoveCosts costs;
};

/// The harm that one of the side's pieces would do one of the enemy's in a turn, if it had a clear
/// shot at that range. Both are indexes into their sides' pieces.
using Harm = std::function<double(std::size_t firer, std::size_t target, double range)>;

void weigh_fire(const Survey& survey, Side side, const Harm& harm, Position& position);

}  // namespace halfbound::players
