// The host here is a few lines of made-up game, and this file includes no rule set.

#include "rules/stress/stress.hpp"

#include <cmath>
#include <map>

#include "rules/core/settings.hpp"
#include "tests/support/catch.hpp"

namespace halfbound::stress {
namespace {

struct Sentry {
  Marker marker = MARKER_UNSPECIFIED;
  bool fired_on = false;
  bool routed = false;
  bool in_cover = false;
  std::uint32_t group = 1;
};

class Picket final : public Host {
 public:
  explicit Picket(std::vector<Sentry> all) : sentries(std::move(all)) {}

  [[nodiscard]] Marker marker(UnitId unit) const override { return sentries.at(unit).marker; }
  [[nodiscard]] bool fired_on(UnitId unit) const override { return sentries.at(unit).fired_on; }
  [[nodiscard]] bool routed(UnitId unit) const override { return sentries.at(unit).routed; }
  [[nodiscard]] bool in_cover(UnitId unit) const override { return sentries.at(unit).in_cover; }
  [[nodiscard]] bool unseen(UnitId /*unit*/) const override { return false; }
  int d100() override { return rolls_.at(chances.size()); }
  void suffer(const Test& test) override {
    sentries.at(test.unit()).marker = test.marker();
    chances.push_back(test.chance());
  }

  Picket& end_turn(int turn, std::vector<int> rolls, bool on = true) {
    Settings settings;
    settings.set_multiple_stress(on);
    fill_in_settings(settings);
    std::vector<Member> roster;
    roster.reserve(sentries.size());
    for (const Sentry& sentry : sentries)
      roster.push_back({static_cast<UnitId>(roster.size()), sentry.group});
    rolls_ = std::move(rolls);
    test_all(settings, turn, roster, *this);
    return *this;
  }

  std::vector<Sentry> sentries;
  std::vector<int> chances;

 private:
  std::vector<int> rolls_;
};

Marker after(Sentry sentry, int turn, int roll) {
  return Picket({sentry}).end_turn(turn, {roll}).marker(0);
}

/// The exact percentage with each marker, found by trying every roll in every turn.
std::map<Marker, double> odds_after_turn_10(bool in_cover) {
  std::map<Marker, double> odds{{MARKER_UNSPECIFIED, 100}};
  for (int turn = 1; turn <= 10; ++turn) {
    std::map<Marker, double> next;
    for (const auto& [marker, share] : odds) {
      for (int roll = 1; roll <= 100; ++roll)
        next[after({.marker = marker, .in_cover = in_cover}, turn, roll)] += share / 100;
    }
    odds = next;
  }
  for (auto& [marker, share] : odds) share = std::round(share * 10) / 10;
  return odds;
}

}  // namespace

TEST_CASE("S2: there is no roll at the end of turn 3, nor at all unless stress is on") {
  CHECK(Picket({Sentry{}}).end_turn(3, {}).chances.empty());
  CHECK(Picket({Sentry{}}).end_turn(9, {}, false).chances.empty());
}

TEST_CASE("S3 and S4: in turn 4, in cover, rolls of 9, 10 and 11 give yellow, red and nothing") {
  CHECK(after({.in_cover = true}, 4, 9) == MARKER_YELLOW);
  CHECK(after({.in_cover = true}, 4, 10) == MARKER_RED);
  CHECK(after({.in_cover = true}, 4, 11) == MARKER_UNSPECIFIED);
}

TEST_CASE(
    "S2: in turn 5, in the open, fired on and yellow, rolls of 54, 55 and 56 give red, yellow and "
    "yellow") {
  const Sentry shaken{.marker = MARKER_YELLOW, .fired_on = true};
  CHECK(Picket({shaken}).end_turn(5, {99}).chances == std::vector{55});
  CHECK(after(shaken, 5, 54) == MARKER_RED);
  CHECK(after(shaken, 5, 55) == MARKER_YELLOW);
  CHECK(after(shaken, 5, 56) == MARKER_YELLOW);
}

TEST_CASE(
    "S2: a collapse adds 10, once, for later members of its group; a rout adds 30; red never "
    "tests") {
  Picket picket({{.marker = MARKER_RED}, {}, {}, {}, {.group = 2}, {.routed = true, .group = 2}});
  CHECK(picket.end_turn(4, {2, 2, 99, 99, 99}).chances == std::vector{30, 40, 40, 30, 60});
}

TEST_CASE("the odds for one stand, never fired on, after turn 10") {
  using Odds = std::map<Marker, double>;
  CHECK(odds_after_turn_10(true) ==
        Odds{{MARKER_UNSPECIFIED, 12.5}, {MARKER_YELLOW, 23.1}, {MARKER_RED, 64.4}});
  CHECK(odds_after_turn_10(false) ==
        Odds{{MARKER_UNSPECIFIED, 1.4}, {MARKER_YELLOW, 12.2}, {MARKER_RED, 86.5}});
}

TEST_CASE("S3: yellow halves an effect, rounding down, and red leaves none") {
  Settings settings;
  fill_in_settings(settings);
  CHECK(effect(settings, MARKER_UNSPECIFIED, 7) == 7);
  CHECK(effect(settings, MARKER_YELLOW, 7) == 3);
  CHECK(effect(settings, MARKER_RED, 7) == 0);
}

}  // namespace halfbound::stress
