#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position at_close_range() {
  return {.americans = {line(20, 20, 0), line(50, 20, 0)},
          .british = {line(20, 25, 180), column(4, 25, 180)},
          .card = kAuthorsCard};
}

}  // namespace

TEST_CASE("the Germantown exchange") {
  // Four of the eight British are in range, and all six Americans once they have deployed.
  Battle b({.americans = {column(20, 20, 0), far_american},
            .british = {line(20, 40.2, 210)},
            .card = kAuthorsCard});
  b.order(kAmericans, "change_formation { company: 1 formation: FORMATION_LINE }");
  REQUIRE(b.asked() == "defender: window");
  CHECK(b.company(1).formation() == FORMATION_COLUMN);
  b.order(kBritish, "pass {}");
  CHECK(b.company(1).formation() == FORMATION_LINE);

  b.order(kAmericans, fire(1, 3));
  CHECK(b.told() == "declared");
  b.order(kBritish, react("FIRE", 3), {55, 20});
  CHECK(b.told() == "option_tried volley tested");
  CHECK(text_of(b.event("option_tried").morale().option_tried()) ==
        "company: 3 chance: 70 roll: 55 success: true option { option: OPTION_FIRE printed: 70 "
        "chance: 60 ticks: 1 }");
  CHECK(b.event("volley").morale().volley().figures_size() == 4);
  CHECK(b.test().odds().second_band_top() == 72);

  REQUIRE(b.asked() == "attacker: free_shot");
  b.order(kAmericans, "free_shot { fire: true }", {67});
  CHECK(b.event("volley").morale().volley().kind() == VOLLEY_KIND_FREE_SHOT);
  CHECK(b.test().odds().second_band_top() == 78);
  CHECK(b.test().band() == BAND_HOLDS);

  REQUIRE(b.asked() == "defender: advance");
  b.order(kBritish, "advance {}", {67});
  CHECK(b.event("volley").morale().volley().kind() == VOLLEY_KIND_ACTION);
  CHECK(b.test().company() == 3);
  CHECK(b.test().odds().second_band_top() == 78);
  CHECK(b.company(3).men() == 8);
}

TEST_CASE("M20: a move's window opens where it ends, within 20 inches of an enemy") {
  Battle b({.americans = {line(20, 15, 0)}, .british = {line(20, 40, 180)}, .card = kAuthorsCard});
  b.order(kAmericans, move(1, {{20, 19.99}}));
  CHECK(b.asked() == "attacker: orders");
  b.order(kAmericans, move(1, {{20, 20}}));
  CHECK(b.asked() == "defender: window");
}

TEST_CASE("M20: a rally point opens no window") {
  Battle b({.americans = {line(20, 20, 0)},
            .british = {line(20, 30, 180, "limbo: 8")},
            .card = kAuthorsCard});
  b.order(kAmericans, move(1, {{20, 21}}));
  CHECK(b.asked() == "attacker: orders");
}

TEST_CASE("M20: a company makes one successful reaction in a half, and keeps its own turn") {
  Battle b(at_close_range());
  b.order(kAmericans, move(1, {{21, 20}}));
  b.order(kBritish, react("CHANGE_FORMATION", 3, "formation: FORMATION_LINE facing: 170"), {60});
  CHECK(b.where(3) == "20, 25 facing 170 in line");
  b.order(kAmericans, move(1, {{20, 20}}));
  CHECK(b.refusal(kBritish, react("FIRE", 3)) == "C3 has reacted in this half turn.");
  CHECK(b.refusal(kBritish, react("FIRE", 4)) == "Only a company in line may fire.");
  CHECK_FALSE(b.choices(kBritish).window().options(0).objection().empty());
  b.order(kBritish, "pass {}");
  b.skip_to(kBritish);
  CHECK(b.choices(kBritish).orders().companies(0).actions_left() == 2);
}

TEST_CASE("M20: a window is skipped when passing is the only answer") {
  Battle b({.americans = {line(20, 20, 0)},
            .british = {line(20, 30, 180)},
            .card = kAuthorsCard,
            .settings = "actions: 3"});
  b.order(kAmericans, move(1, {{21, 20}}));
  b.order(kBritish, react("FORCE_CHECK", 1), {100});
  b.order(kAmericans, move(1, {{22, 20}}));
  b.order(kBritish, react("CHANGE_FORMATION", 2, "formation: FORMATION_COLUMN"), {1});
  b.order(kAmericans, move(1, {{23, 20}}));
  CHECK(b.asked() == "defender: orders");
}

TEST_CASE(
    "M21: a forced check is on any enemy, once a half, at its full level, with no free shot") {
  Battle b(at_close_range());
  b.order(kAmericans, move(1, {{21, 20}}));
  CHECK(b.refusal(kBritish, react("FORCE_CHECK", 3)) == "A check is forced on an enemy company.");
  SECTION("the first band") {
    b.order(kBritish, react("FORCE_CHECK", 2), {60, 1});
    CHECK(b.test().odds().second_band_top() == 80);
    CHECK(b.asked() == "attacker: orders");
  }
  SECTION("a failed try") { b.order(kBritish, react("FORCE_CHECK", 2), {61}); }
  SECTION("M14: it falls back toward its own edge, and keeps the actions it has not begun") {
    b.order(kBritish, react("FORCE_CHECK", 2), {60, 81});
    CHECK(b.where(2) == "50, 8 facing 180 in column");
    CHECK(b.choices(kAmericans).orders().companies(1).actions_left() == 2);
  }
  b.order(kAmericans, move(1, {{20, 20}}));
  CHECK(b.refusal(kBritish, react("FORCE_CHECK", 2)) == "C2 has been named in this half turn.");
}

TEST_CASE("M21: only a company within 20 inches may change formation") {
  Battle b({.americans = {line(20, 20, 0)},
            .british = {line(20, 30, 180), line(20, 42, 180)},
            .card = kAuthorsCard});
  b.order(kAmericans, move(1, {{20, 21}}));
  CHECK(b.refusal(kBritish, react("CHANGE_FORMATION", 3, "formation: FORMATION_COLUMN")) ==
        "C3 is more than 20\" from C1.");
}

TEST_CASE("M22: a company that falls back loses the declared action and the other") {
  Battle b(at_close_range());
  b.order(kAmericans, fire(1, 3));
  b.order(kBritish, react("FIRE", 3), {1, 100});
  CHECK(b.told() == "option_tried volley tested men_lost moved unit_finished action_lost");
  CHECK(b.choices(kAmericans).orders().companies(0).objection() == "C1 has finished its turn.");
}

TEST_CASE("M22: the action goes ahead with the men that are left") {
  Battle b(at_close_range());
  b.order(kAmericans, fire(1, 3));
  b.order(kBritish, react("FIRE", 3), {1, 50});
  b.order(kAmericans, "advance {}", {99});
  CHECK(b.test().odds().lowered_by() == 10);
}

TEST_CASE("M22: an action that has become impossible is lost, but not the other") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 35, 180)}, .card = kAuthorsCard});
  b.order(kAmericans, fire(1, 2));
  b.order(kBritish, react("FIRE", 2), {1, 1});
  b.order(kAmericans, "free_shot { fire: true }", {100});
  CHECK_THAT(b.event("action_lost").morale().action_lost().reason(), mentions("out of range"));
  CHECK(b.choices(kAmericans).orders().companies(0).actions_left() == 1);
}

TEST_CASE(
    "M21 and M22: a reaction charge is fought at once, and costs the acting company both actions") {
  Battle b(at_close_range());
  b.order(kAmericans, fire(1, 3));
  CHECK_THAT(b.refusal(kBritish, react("CHARGE", 4)), mentions("Too far"));
  b.order(kBritish, react("CHARGE", 3), {40});
  CHECK(b.where(3) == "20, 20 facing 180 in line");
  for (int round = 0; round < 2; ++round) {
    b.order(kBritish, stake(0));
    b.order(kAmericans, stake(0), {1, 100});
  }
  CHECK(b.events("action_lost").size() == 1);
  CHECK(b.company(1).finished());
  CHECK(b.where(1) == "20, 20 facing 0 in line");
}

}  // namespace halfbound::test
