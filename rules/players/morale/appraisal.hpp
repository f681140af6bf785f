#pragma once

#include "rules/players/morale/situation.hpp"

namespace halfbound::morale::bot {

/// What a stance would be worth to a company.
struct Worth {
  /// To end its turn in.
  double staying = 0;
  /// Of its best volley and its best charge from there, or 0.
  double volley = 0;
  double charge = 0;
  /// Of an action there.
  double window = 0;
};

/// Weighs the places where one company of ours might stand.
class Appraisal {
 public:
  /// The places will be within a turn's march of `near`.
  Appraisal(const Situation& situation, const Piece& piece, Point near);

  [[nodiscard]] Worth worth(const Stance& stance) const;
  /// As far as its aim goes.
  [[nodiscard]] double worth_to_mission(Point middle, Formation formation) const;
  /// A quick guess at whether it could stand there.
  [[nodiscard]] bool has_room(const Stance& stance) const;
  /// Toward the nearest enemy, or with none near, the way that it is going.
  [[nodiscard]] int facing_at(Point front) const;
  /// Middle to middle. Very far if there is none.
  [[nodiscard]] double nearest_enemy(Point at) const;

  /// Of a volley that the rules allow, from where it stands.
  [[nodiscard]] double volley_at(const Piece& target, double stopping = 0) const;

  /// To its post, if it has one that matters more than its aim.
  [[nodiscard]] const players::Routes& routes(Formation formation) const {
    const Ways& ways = fanning_ > 0.5 ? to_post_ : to_aim_;
    return formation == FORMATION_LINE ? *ways.in_line : *ways.in_column;
  }
  /// Whether its aim is within one move of there.
  [[nodiscard]] bool nearly_there(Point front) const;
  /// The place that it is to be in, or null.
  [[nodiscard]] const Shape* place() const { return place_; }

 private:
  struct Ways {
    std::shared_ptr<const players::Routes> in_line;
    std::shared_ptr<const players::Routes> in_column;
  };

  struct Foe {
    const Piece* piece;
    /// How many of our other companies it has to choose from.
    double distractions;
  };

  [[nodiscard]] Ways ways_to(const players::Goal& goal) const;
  [[nodiscard]] double turns_by(const Ways& ways, Point from, Formation formation) const;
  void note_fire_of(const Piece& comrade);
  [[nodiscard]] double next_turn(const Piece& from, const Piece& to, const Prospect& seen) const;
  [[nodiscard]] double reach_of(const Piece& piece) const;

  const Situation& situation_;
  const Piece& piece_;
  const players::Task& task_;
  Ways to_aim_;
  Ways to_post_;
  /// The share of its mind that is on its post.
  double fanning_ = 0;
  const Shape* place_ = nullptr;
  double for_occupying_ = 0;
  std::vector<const Piece*> neighbours_;
  std::vector<Foe> foes_;
  /// From each friend in line to the nearest enemy that is in its range and sight.
  std::vector<Segment> friends_fire_;
};

}  // namespace halfbound::morale::bot
