#pragma once

#include "rules/increments/board.hpp"
#include "rules/players/increments/doctrine.hpp"
#include "rules/players/increments/minefields.hpp"
#include "rules/players/mission.hpp"
#include "rules/players/survey.hpp"

namespace halfbound::increments::bot {

/// The table as a bot weighs it up for one decision.
class BotSituation {
 public:
  BotSituation(const KnownState& state, Side our_side, const Doctrine& our_doctrine);

  /// How far the stand moves in a bound with the middle roll.
  [[nodiscard]] double pace_of(const Stand& stand) const;

  /// What the stand's enemy gains by giving it a morale marker, and by giving it `lp` more LP.
  [[nodiscard]] double worth_of_marking(const Stand& stand) const;
  [[nodiscard]] double worth_of_lp(const Stand& stand, int lp) const;
  /// What the stand's enemy gains if it fails a test in an assault, and gives ground at once.
  [[nodiscard]] double worth_of_dislodging(const Stand& stand) const;

  /// The range from a base at that point to the demolition's target, which must exist.
  [[nodiscard]] Distance range_to_target(Point middle) const;
  /// Whether a stand there would stop the enemy handling the charge.
  [[nodiscard]] bool guards(Point middle) const;
  /// How many of a side's stands, other than `except`, guard the demolition's target.
  [[nodiscard]] int guards_of(Side of, UnitId except = 0) const;
  /// Whether we are the side that must next lay or lift the charge.
  [[nodiscard]] bool must_handle_charge() const;
  /// What a stand of ours risks there by the bridge's being blown up under it, or behind it.
  [[nodiscard]] double risk_of_the_charge(Point middle) const;

  KnownState known;
  Board board;
  players::Survey survey;
  Minefields minefields;
  Side side;
  Doctrine doctrine;
  int turns_left;
  players::Mission mission;
  players::LineOfBattle line;
  /// The demolition's target; or null if there is none, or it is down or does not matter.
  const Shape* target;

 private:
  std::optional<Goal> enemy_exit_;

  [[nodiscard]] double importance(const Stand& stand) const;
};

}  // namespace halfbound::increments::bot
