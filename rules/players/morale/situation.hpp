#pragma once

#include "rules/morale/board.hpp"
#include "rules/players/mission.hpp"
#include "rules/players/morale/doctrine.hpp"
#include "rules/players/survey.hpp"

namespace halfbound::morale::bot {

/// A company, where it stands or might stand, and what it is worth to hurt it.
struct RatedCompany {
  const Company* company = nullptr;
  Stance stance;
  Box box;
  /// The worth of the company's next man lost, and of its falling back.
  double man = 1;
  double rout = 0;
  Troop troop;
  /// Its longest shot, if it fires at all.
  Distance range = 0;
  /// Its Reaction Level there, with any leader's help.
  int level = 0;

  [[nodiscard]] bool blocks(Segment line) const;
};

/// The range and sight between two companies, estimated from three lines of sight.
struct SightEstimate {
  double range = 0;
  /// The share of the lines that are open; that are also in our arc; and that are also in theirs.
  double open = 0;
  double ahead = 0;
  double facing_us = 0;
};

/// The table as a bot weighs it up for one decision.
class BotSituation {
 public:
  BotSituation(const KnownState& state, Side our_side, const Doctrine& our_doctrine);

  /// The company where it now stands.
  [[nodiscard]] const RatedCompany& piece(UnitId company) const;
  [[nodiscard]] RatedCompany placed(const RatedCompany& piece, const Stance& stance) const;
  /// The nearest companies in the field, which are all that one company's plans take account of.
  [[nodiscard]] std::vector<const RatedCompany*> neighbours(const RatedCompany& piece,
                                                            Point near) const;
  [[nodiscard]] SightEstimate estimate_sight(const RatedCompany& from, const RatedCompany& to,
                                             std::span<const RatedCompany* const> others) const;

  /// What a volley of this strength is worth, net of the exchange that it may start. A reply of 0
  /// is none. `stopping` is the further worth of making the target fall back.
  [[nodiscard]] double volley(const RatedCompany& firer, const RatedCompany& target, int lowered_by,
                              int reply, double stopping = 0) const;
  /// What a volley by `share` of the firer's figures takes off. 0 if it is not in line, or too far.
  [[nodiscard]] int firepower(const RatedCompany& firer, const RatedCompany& target, double share,
                              double range) const;
  [[nodiscard]] double test(const RatedCompany& target, int lowered_by, double stopping = 0) const;
  /// What a charge is worth. Less than nothing, for a company that may not charge.
  [[nodiscard]] double melee(const RatedCompany& charger, const RatedCompany& target) const;
  /// The worth of `men` more of the company's men coming back from limbo.
  [[nodiscard]] double worth_of_return(const RatedCompany& piece, int men) const;

  /// How many of the side's companies, other than `except`, are in the field and in the feature.
  [[nodiscard]] int occupants(Side of, std::uint32_t feature, UnitId except = 0) const;
  /// What an action costs by giving the enemy a try at the card.
  [[nodiscard]] double window_cost() const;

  KnownState known;
  Board board;
  const TerrainGrid& grid;
  players::Survey survey;
  Side side;
  Doctrine doctrine;
  int turns_left;
  /// The worth of being alone in a place, as the battle now stands.
  double occupying;
  players::Mission mission;
  players::LineOfBattle line;
  std::map<UnitId, Point> posts;
  std::vector<RatedCompany> pieces;
  /// The worth of the first volley or melee, which wakes all who are asleep.
  double alarm = 0;

 private:
  [[nodiscard]] double worth_of_man(const Company& company, int limbo) const;
  [[nodiscard]] double worth_of_rout(const RatedCompany& piece) const;
  [[nodiscard]] int level_of(const RatedCompany& piece) const;

  bool has_leaders_ = false;
  /// How much a challenge would matter: against our side, and against the enemy.
  std::array<double, 2> peril_{};
};

}  // namespace halfbound::morale::bot
