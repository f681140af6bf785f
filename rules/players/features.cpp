#include "rules/players/features.hpp"

#include <algorithm>
#include <cmath>

#include "rules/core/victory.hpp"
#include "rules/players/aims.hpp"

namespace halfbound::players {
namespace {

// Of a scenario's places, only this many of each kind are weighed.
constexpr std::size_t kMostPlaces = 8;

/// From -1 to 1, with no steps, since the same arithmetic must give the same result everywhere.
double squashed(double x) { return x / std::sqrt(1 + (x * x)); }
double balance(double ours, double theirs, double least) {
  return (ours - theirs) / (ours + theirs + least);
}
double mean_over(const std::vector<Piece>& pieces, const auto& value) {
  double sum = 0;
  for (const Piece& piece : pieces) sum += value(piece);
  return sum / std::max<double>(1, pieces.size());
}

/// The half turns in which a side may yet move, counting the present one for those who are ready.
double turns_in_hand(const KnownState& known, Side side) {
  const Side phasing = known.view.progress().phasing();
  return turns_left(known) - (side == kDefender && phasing == kAttacker ? 0 : 1);
}

/// How one side stands toward a place.
struct Grip {
  bool holds = false;
  int inside = 0;
  /// The turns that its nearest able unit needs, beyond what is left of this half.
  double turns = 20;
  /// Its strength at the place, within a march or so of it, and near enough to come in time.
  double there = 0;
  double near = 0;
  double in_time = 0;
};

using Contest = std::array<double, 11>;

class Surveyor {
 public:
  Surveyor(const KnownState& known, const Position& position)
      : known_(known), position_(position) {}

  void describe(Side side, std::span<float> features) {
    next_ = features;
    describe_time(side);
    describe_army(side);
    describe_break_point(side);
    describe_quest(side);
    describe_points(side);
    describe_exit(side);
    for (const double own : position_.of(side).own) add(own);
    ensure(next_.empty(), "a position has too few features");
  }

 private:
  void add(double feature) {
    ensure(!next_.empty(), "a position has too many features");
    next_.front() = static_cast<float>(std::clamp(feature, -3.0, 3.0));
    next_ = next_.subspan(1);
  }

  [[nodiscard]] const auto& terms() const { return known_.field.scenario.victory(); }

  [[nodiscard]] Grip grip_on(std::uint32_t feature, const Routes& routes, Side side) const {
    const Shape& shape = known_.field.ground.shape(feature);
    const SidePosition& enemy = position_.of(enemy_of(side));
    const Distance guard = std::ranges::count(enemy.errands, feature) * enemy.guarded_within;
    const double in_hand = turns_in_hand(known_, side);
    Grip grip{holder_of(known_.view.progress(), feature) == side};
    for (const Piece& piece : position_.of(side).pieces) {
      const double march = turns_to(routes, piece.unit) + (piece.shaken ? 0.4 : 0);
      const double turns = std::max(0.0, march - piece.ready);
      if (piece.holds && march < 1.5 &&
          (shape.contains(piece.unit.at) || (guard > 0 && shape.range_to(piece.box) <= guard))) {
        ++grip.inside;
        grip.there += piece.unit.strength * (1 + piece.footing);
      }
      if (piece.unit.able) grip.turns = std::min(grip.turns, turns);
      grip.near += piece.unit.strength / (1 + (turns * turns));
      grip.in_time += piece.unit.strength * std::clamp(in_hand + 0.5 - turns, 0.0, 2.0) / 2;
    }
    return grip;
  }

  const std::array<Grip, 2>& grips_on(std::uint32_t feature) {
    const auto [kept, is_new] = grips_.try_emplace(feature);
    if (is_new) {
      const auto routes = Routes::to(known_.field, {feature}, position_.costs);
      kept->second = {grip_on(feature, *routes, kAttacker), grip_on(feature, *routes, kDefender)};
    }
    return kept->second;
  }

  Contest contest_for(std::uint32_t feature, Side side) {
    const Grip& ours = grips_on(feature).at(side == kAttacker ? 0 : 1);
    const Grip& theirs = grips_on(feature).at(side == kAttacker ? 1 : 0);
    const bool taking = ours.inside > 0 && theirs.inside == 0;
    const bool losing = theirs.inside > 0 && ours.inside == 0;
    const double in_hand = turns_in_hand(known_, side);
    return {taking || (ours.holds && !losing) ? 1.0 : 0.0,
            squashed(ours.there / 2),
            squashed(theirs.there / 2),
            theirs.inside == 0 ? 1.0 : 0.0,
            squashed(ours.turns),
            squashed(theirs.turns),
            squashed(((in_hand - ours.turns) / 2) + 0.01),
            ours.turns <= in_hand ? 1.0 : 0.0,
            balance(ours.near, theirs.near, 0.5),
            balance(ours.in_time, theirs.in_time, 0.5),
            squashed(theirs.near / 4)};
  }

  /// Ranks places by how near the side is to having them.
  static double ease_of(const Contest& contest) {
    return contest[0] + (contest[3] / 2) - contest[4] + contest[8];
  }

  void describe_time(Side side) {
    const bool phasing = known_.view.progress().phasing() == side;
    const double in_hand = turns_in_hand(known_, side);
    add(side == kAttacker ? 1 : 0);
    add(phasing ? 1 : 0);
    add(std::min(in_hand, 14.0) / 7);
    add(1 / (1 + in_hand));
    add(std::ranges::any_of(
            terms(), [side](const pb::Victory& term) { return term.turn_limit().winner() == side; })
            ? 1
            : 0);
  }

  void describe_army(Side side) {
    const std::vector<Piece>& pieces = position_.of(side).pieces;
    const auto total = [this](Side of, const auto& value) {
      const std::vector<Piece>& all = position_.of(of).pieces;
      return mean_over(all, value) * static_cast<double>(all.size());
    };
    const auto strength = [](const Piece& piece) { return piece.unit.strength; };
    const auto power = [](const Piece& piece) { return piece.power; };
    const Side enemy = enemy_of(side);
    add(std::sqrt(static_cast<double>(pieces.size())) / 3);
    add(mean_over(pieces, strength));
    add(3 * balance(total(side, strength), total(enemy, strength), 0.1));
    add(2 * balance(total(side, power), total(enemy, power), 0.01));
    add(4 * mean_over(pieces, power));
    add(6 * mean_over(pieces, [](const Piece& piece) { return piece.harm_now; }));
    add(6 * mean_over(pieces, [](const Piece& piece) { return piece.harm_now * piece.ready; }));
    add(mean_over(pieces, [](const Piece& piece) { return piece.ready; }));
    add(mean_over(pieces, [](const Piece& piece) { return piece.holds ? 1 : 0; }));
    add(2 * mean_over(pieces, [](const Piece& piece) { return piece.shaken ? 1 : 0; }));
    add(2 * mean_over(pieces, [](const Piece& piece) { return piece.footing; }));
  }

  void describe_break_point(Side side) {
    const SidePosition& ours = position_.of(side);
    const double units = std::max(1, ours.losses.units);
    const double more = losses_to_break(known_.field, side, ours.losses);
    add(2 * ours.losses.lost / units);
    add(3 * ours.losses_due / units);
    add(1 / more);
    add(std::min(more / units, 1.0));
    add(2 * std::min(ours.losses_due / more, 1.5));
    add(more > units ? 0 : squashed(ours.losses_due + 0.5 - more) + 1);
  }

  /// The places that the side must still have, to win outright by the nearest of its ways.
  std::vector<Contest> quest_of(Side side) {
    std::vector<std::vector<Contest>> quests;
    const auto contests = [&](const auto& features) {
      std::vector<Contest> all;
      for (const std::uint32_t feature : features) {
        if (all.size() < kMostPlaces) all.push_back(contest_for(feature, side));
      }
      return all;
    };
    for (const pb::Victory& term : terms()) {
      if (term.hold_places().side() != side) continue;
      std::vector<Contest>& quest = quests.emplace_back(contests(term.hold_places().all_of()));
      if (const auto choice = contests(term.hold_places().any_of()); !choice.empty())
        quest.push_back(std::ranges::max(choice, {}, ease_of));
    }
    if (!position_.of(side).errands.empty()) quests.push_back(contests(position_.of(side).errands));
    std::erase_if(quests, [](const auto& quest) { return quest.empty(); });
    if (quests.empty()) return {};
    return std::ranges::max(quests, {}, [](const auto& quest) {
      return ease_of(std::ranges::min(quest, {}, ease_of));
    });
  }

  void describe_quest(Side side) {
    const std::vector<Contest> quest = quest_of(side);
    const auto count = static_cast<double>(quest.size());
    add(quest.empty() ? 0 : 1);
    add(count / 3);
    for (const double feature : quest.empty() ? Contest{} : std::ranges::min(quest, {}, ease_of))
      add(feature);
    for (const std::size_t feature : {0, 2, 4, 6, 8, 9}) {
      double sum = 0;
      for (const Contest& contest : quest) sum += contest.at(feature) / count;
      add(sum);
    }
  }

  /// The points at stake, by which scores of different scenarios are made alike.
  [[nodiscard]] double scale_of(const pb::Points& points) const {
    const double units = position_.sides[0].losses.units + position_.sides[1].losses.units;
    double squares =
        ((points.per_unit() * points.per_unit()) + (points.per_exit() * points.per_exit() / 2.0)) *
        units / 4;
    for (const pb::PlacePoints& place : points.places()) squares += place.points() * place.points();
    return std::sqrt(std::max(1.0, squares));
  }

  void describe_points(Side side) {
    const pb::Points* deciding = deciding_points(known_);
    const pb::Points& points = deciding == nullptr ? pb::Points::default_instance() : *deciding;
    const double scale = scale_of(points);
    const Side enemy = enemy_of(side);
    double lead = deciding == nullptr ? 0 : lead_of(known_, side);
    double within_reach = 0;
    Contest sum{};
    for (int i = 0; i < std::min<int>(points.places_size(), kMostPlaces); ++i) {
      const pb::PlacePoints& place = points.places(i);
      const Contest ours = contest_for(place.feature(), side);
      const double theirs = contest_for(place.feature(), enemy)[0];
      const Side holder = holder_of(known_.view.progress(), place.feature());
      lead += place.points() * (ours[0] - theirs - (holder == side) + (holder == enemy));
      within_reach += place.points() * (1 + theirs) * (1 - ours[0]) * ours[7] * (1 - ours[2]) *
                      (1 + ours[9]) / 2;
      for (std::size_t n = 0; n < sum.size(); ++n) sum.at(n) += ours.at(n) * place.points() / scale;
    }
    const double due =
        points.per_unit() * (position_.of(enemy).losses_due - position_.of(side).losses_due);
    add(deciding == nullptr ? 0 : 1);
    add(lead / scale);
    add(squashed(2 * lead) / (1 + turns_in_hand(known_, side)));
    add(squashed(2 * (lead + due) / scale));
    add(within_reach / scale);
    add(3 * points.per_unit() / scale);
    for (const std::size_t feature : {1, 4, 6, 8, 9}) add(sum.at(feature));
    points_for_leaving_ = points.per_exit() / scale;
  }

  void describe_exit(Side side) {
    const SidePosition& ours = position_.of(side);
    const auto term = std::ranges::find_if(
        terms(), [side](const pb::Victory& each) { return each.exit().side() == side; });
    if (term == terms().end() || ours.pieces.empty()) {
      for (int unused = 0; unused < 10; ++unused) add(0);
      return;
    }
    const auto routes = Routes::to(known_.field, {0, {}, term->exit().edge()}, position_.costs);
    const double in_hand = turns_in_hand(known_, side);
    std::vector<double> turns;
    double in_time = 0;
    for (const Piece& piece : ours.pieces) {
      turns.push_back(turns_to(*routes, piece.unit) + (piece.shaken ? 0.4 : 0) - piece.ready);
      in_time += std::clamp(0.5 + ((in_hand - turns.back()) / (1 + (in_hand / 2))), 0.0, 1.0);
    }
    std::ranges::sort(turns);
    const int needed = std::max(0, term->exit().units() - ours.losses.left);
    const double last = turns[std::clamp<int>(needed - 1, 0, std::ssize(turns) - 1)];
    const double wins = needed > 0 ? 1 : 0;
    add(wins);
    add(wins / std::max(1, needed));
    add(2.0 * needed / static_cast<double>(turns.size()));
    add(wins * squashed((in_time - needed + 0.5) / 2));
    add(wins * squashed(in_hand - last));
    add(wins * (in_hand - last) / (2 + in_hand));
    add(wins * squashed(std::max(0.0, last) / 2));
    add(wins * squashed((static_cast<double>(turns.size()) - ours.losses_due - needed) / 3));
    add(points_for_leaving_ * in_time);
    add(mean_over(position_.of(enemy_of(side)).pieces, [&](const Piece& enemy) {
      const bool bars = routes->cost_from(enemy.unit.at) < (last + 0.5) * ours.pieces[0].unit.pace;
      return bars ? enemy.unit.strength : 0;
    }));
  }

  const KnownState& known_;
  const Position& position_;
  std::map<std::uint32_t, std::array<Grip, 2>> grips_;
  std::span<float> next_;
  double points_for_leaving_ = 0;
};

}  // namespace

Features features_of(const KnownState& known, const Position& position) {
  Features features{};
  Surveyor surveyor(known, position);
  surveyor.describe(kAttacker, features[0]);
  surveyor.describe(kDefender, features[1]);
  return features;
}

}  // namespace halfbound::players
