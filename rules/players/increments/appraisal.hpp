#pragma once

#include "rules/players/increments/foe.hpp"

namespace halfbound::increments::bot {

/// Something to do without moving, and what it is worth.
struct Activity {
  Action action = ACTION_UNSPECIFIED;
  double value = 0;
  UnitId target = 0;
  int ti = 0;
};

/// Weighs the places where one stand of ours might be.
class Appraisal {
 public:
  Appraisal(const BotSituation& situation, const Stand& stand);

  /// The worth of ending the stand's half bound at that point.
  [[nodiscard]] double worth(Point at) const;
  /// The harm that the enemy might do the stand there in his next half.
  [[nodiscard]] double danger(Point at) const;
  /// The worth of that point as progress toward the stand's aim, without the worth of holding it.
  [[nodiscard]] double progress(Point at) const;
  /// What it costs the stand to go through any minefields on the path.
  [[nodiscard]] double toll(std::span<const Point> path) const;

  /// The best use of `ti` at that point. With `choices`, only what they allow; else an estimate.
  [[nodiscard]] Activity best_activity(Point at, int ti,
                                       const StandChoices* choices = nullptr) const;

  [[nodiscard]] const Routes& routes() const { return *routes_; }
  [[nodiscard]] const players::Aim& aim() const { return task_.aim; }
  /// Whether the stand could lay or lift the charge, if it got to it.
  [[nodiscard]] bool may_handle_charge() const { return way_is_clear_; }
  /// The minefield that the stand should clear, or null.
  [[nodiscard]] const Shape* to_clear() const { return clearing_.minefield; }

 private:
  [[nodiscard]] std::shared_ptr<const Routes> choose_routes() const;
  [[nodiscard]] double holding(Point at) const;
  [[nodiscard]] double worth_of_holding(Point at) const;
  [[nodiscard]] Activity best_fire(Point at, int ti, const StandChoices* choices) const;
  [[nodiscard]] Activity best_assault(Point at, int ti, const StandChoices* choices) const;
  /// Handling the charge, leaving by the exit or clearing mines, if there is one to be done.
  [[nodiscard]] Activity best_errand(Point at, int ti, const StandChoices* choices) const;
  [[nodiscard]] bool can_clear_from(Point at) const;

  const BotSituation& situation_;
  const Stand& stand_;
  Troop troop_;
  const players::Task& task_;
  Clearing clearing_;
  std::shared_ptr<const Routes> routes_;
  std::vector<Foe> foes_;
  /// The worth of standing in the aim's place, or near enough to guard the demolition's target.
  double for_holding_ = 0;
  bool way_is_clear_ = false;
  /// How near its aim a gun need come.
  double standing_off_ = 0;
};

}  // namespace halfbound::increments::bot
