#pragma once

#include "rules/players/morale/situation.hpp"

namespace halfbound::morale::bot {

/// What a stance would be worth to a company.
struct Worth {
  /// The worth of ending the company's turn in the stance.
  double staying = 0;
  /// The worth of the best volley and the best charge from there, or 0.
  double volley = 0;
  double charge = 0;
  /// The cost of the window that an action there would open.
  double window = 0;
  /// The harm that the enemy might do it there in his next turn.
  double danger = 0;
};

/// Weighs the places where one company of ours might stand.
class Appraisal {
 public:
  /// The places will be within a turn's march of `near`.
  Appraisal(const BotSituation& situation, const RatedCompany& piece, Point near);

  [[nodiscard]] Worth worth(const Stance& stance) const;
  /// The worth of a position for the company's aim alone, with no regard to the enemy.
  [[nodiscard]] double worth_to_mission(Point middle, Formation formation) const;
  /// A quick guess at whether the company could stand there.
  [[nodiscard]] bool has_room(const Stance& stance) const;
  /// The facing toward the nearest enemy; or with none near, along the company's route.
  [[nodiscard]] int facing_at(Point front) const;
  /// The distance from a point to the nearest enemy's middle. Very far if there is no enemy.
  [[nodiscard]] double nearest_enemy(Point at) const;

  /// The worth of a volley that the rules allow, from where the company stands.
  [[nodiscard]] double volley_at(const RatedCompany& target, double stopping = 0) const;

  /// The routes to the company's firing post, if that matters more, or else to its aim.
  [[nodiscard]] const Routes& routes(Formation formation) const {
    const Ways& ways = fanning_ > 0.5 ? to_post_ : to_aim_;
    return formation == FORMATION_LINE ? *ways.in_line : *ways.in_column;
  }
  /// Whether the company's aim is within one move of `front`.
  [[nodiscard]] bool nearly_there(Point front) const;
  /// The place that the company's aim is to be in, or null.
  [[nodiscard]] const Shape* place() const { return place_; }

 private:
  struct Ways {
    std::shared_ptr<const Routes> in_line;
    std::shared_ptr<const Routes> in_column;
  };

  struct Foe {
    const RatedCompany* piece;
    /// How many of our other companies the foe could attack instead.
    double distractions;
  };

  [[nodiscard]] Ways ways_to(const Goal& goal) const;
  [[nodiscard]] double turns_by(const Ways& ways, Point from, Formation formation) const;
  void note_fire_of(const RatedCompany& comrade);
  [[nodiscard]] double next_turn(const RatedCompany& from, const RatedCompany& to,
                                 const SightEstimate& seen) const;
  [[nodiscard]] double turns_to_site(Point from, Formation formation) const;
  /// The worth of its place among its friends: beside them, and neither ahead nor behind.
  [[nodiscard]] double worth_in_the_line(const RatedCompany& us) const;
  /// The worth of the company's ground, its field of fire if it is a gun, and its leader's reach.
  [[nodiscard]] double worth_of_position(const RatedCompany& us) const;
  [[nodiscard]] double reach_of(const RatedCompany& piece) const;

  const BotSituation& situation_;
  const RatedCompany& piece_;
  const players::Task& task_;
  Ways to_aim_;
  Ways to_post_;
  /// From 0 to 1: how much the company makes for its firing post rather than its aim.
  double fanning_ = 0;
  const Shape* place_ = nullptr;
  double for_occupying_ = 0;
  std::vector<const RatedCompany*> neighbours_;
  std::vector<Foe> foes_;
  /// The line from each friend in line to the nearest enemy that is in its range and sight.
  std::vector<Segment> friends_fire_;
};

}  // namespace halfbound::morale::bot
