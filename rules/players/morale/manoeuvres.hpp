#pragma once

#include "rules/players/morale/appraisal.hpp"

namespace halfbound::morale::bot {

/// One action that changes how a company stands. It is likely to be legal, but not certain.
struct Step {
  Action action = ACTION_UNSPECIFIED;
  Stance end;
  /// For a move, beginning with the start.
  Path path;
  /// It may be worth little by itself, and much with a second step.
  bool promising = false;
  /// What its window costs.
  double toll = 0;
};

Order order_to_take(const Company& company, const Step& step);

/// The steps that a company might think of taking.
class Manoeuvres {
 public:
  Manoeuvres(const Situation& situation, const Appraisal& appraisal, const Company& company)
      : situation_(situation), appraisal_(appraisal), company_(company) {}

  /// Onward, and all round.
  [[nodiscard]] std::vector<Step> moves(const Stance& from) const;
  /// Along the way to its aim, and into it.
  [[nodiscard]] std::vector<Step> onward(const Stance& from) const;
  [[nodiscard]] std::vector<Step> formations(const Stance& from) const;
  [[nodiscard]] std::vector<Step> appearances() const;

 private:
  /// As far along the path as one move goes, and then those shares of that.
  void add_moves(const Stance& from, const Path& path, std::initializer_list<double> shares,
                 std::vector<Step>& steps) const;

  const Situation& situation_;
  const Appraisal& appraisal_;
  const Company& company_;
};

}  // namespace halfbound::morale::bot
