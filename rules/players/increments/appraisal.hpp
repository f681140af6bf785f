#pragma once

#include "rules/players/increments/situation.hpp"

namespace halfbound::increments::bot {

/// Something to do without moving, and what it is worth.
struct Deed {
  Action action = ACTION_UNSPECIFIED;
  double value = 0;
  UnitId target = 0;
  int ti = 0;
};

/// Weighs the places where one stand of ours might be.
class Appraisal {
 public:
  Appraisal(const Situation& situation, const Stand& stand);

  /// To end its half bound there.
  [[nodiscard]] double worth(Point at) const;
  /// As far as its aim goes, but for what it would hold there.
  [[nodiscard]] double progress(Point at) const;

  /// The best use there of so many TI. With `choices`, only what they allow; else an estimate.
  [[nodiscard]] Deed best_deed(Point at, int ti, const StandChoices* choices = nullptr) const;

  [[nodiscard]] const players::Routes& routes() const { return *routes_; }
  [[nodiscard]] const players::Aim& aim() const { return task_.aim; }

 private:
  struct Foe {
    const Stand* stand;
    /// What its fire on us would cost us, if it chose us and had the TI.
    double harm;
    /// The chance that it does both, when it has a shot without moving.
    double likelihood;
    /// Of our fire on it, for 1 TI and up.
    std::array<double, 3> fire;
  };

  [[nodiscard]] Foe foe(const Stand& enemy) const;
  [[nodiscard]] bool has_shot(const Stand& firer, Point from, const Stand& target, Point to) const;
  [[nodiscard]] double holding(Point at) const;
  [[nodiscard]] Deed best_fire(Point at, int ti, const StandChoices* choices) const;
  [[nodiscard]] double assault(const Stand& enemy) const;

  const Situation& situation_;
  const Stand& stand_;
  const players::Task& task_;
  std::shared_ptr<const players::Routes> routes_;
  std::vector<Foe> foes_;
  /// Of standing in its place, or near enough to guard the demolition's target.
  double for_holding_ = 0;
  bool way_is_clear_ = false;
};

}  // namespace halfbound::increments::bot
