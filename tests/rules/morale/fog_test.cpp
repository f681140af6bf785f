#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

/// Company 1 is of the fog's battalion. Company 2 stands in one of the two blocks.
Position coming_up_behind(const std::string& in_front = line(20, 30, 0)) {
  return {.americans = {line(20, 18, 0), in_front, far_american},
          .british = {far_british},
          .terrain = "{kind: town, at: [20, 30], size: 6}, {kind: town, at: [60, 50], size: 6}",
          .more = "fog: {battalion: B1}"};
}

}  // namespace

TEST_CASE("fog: once a game, a friend turns about and fires, with no reply") {
  Battle b(coming_up_behind());
  b.skip_to(kAmericans);
  b.order(kAmericans, move(1, {{20, 22.99}}));
  CHECK(b.events("fog_fell").empty());
  b.order(kAmericans, move(1, {{20, 23}}), {1});
  CHECK(b.told() == "declared moved fog_fell moved volley tested unit_finished");
  CHECK(b.where(2) == "20, 29 facing 180 in line");
  CHECK(b.test().company() == 1);
  CHECK(b.test().odds().lowered_by() == 12);

  b.order(kAmericans, "change_formation { company: 2 formation: FORMATION_LINE }");
  b.skip_to(kAmericans);
  b.order(kAmericans, move(1, {{20, 24}}));
  CHECK(b.events("volley").empty());
}

TEST_CASE("fog: what keeps it off") {
  const auto falls = [](const Position& position, bool town_held, double x) {
    Battle b(position);
    if (town_held) b.skip_to(kAmericans);
    b.order(kAmericans, move(1, {{x, 22}}));
    b.dice.d100s = {1};
    b.game.play(b.command(kAmericans, move(1, {{x, 26}})), b.dice);
    return b.table().fog_spent();
  };
  CHECK(falls(coming_up_behind(), true, 23.9));
  CHECK_FALSE(falls(coming_up_behind(), true, 24.1));
  CHECK_FALSE(falls(coming_up_behind(), false, 20));
  CHECK_FALSE(falls(coming_up_behind(column(20, 32, 0)), true, 20));
  CHECK_FALSE(falls(coming_up_behind(line(20, 29, 180)), true, 20));
  Position same_battalion = coming_up_behind();
  same_battalion.americans = {line(20, 18, 0) + line(20, 30, 0)};
  CHECK_FALSE(falls(same_battalion, true, 20));
}

TEST_CASE("Featherstone's fog: friends who first come within range fire on a 1") {
  Position position{.americans = {line(20, 10, 0), line(20, 35, 180), line(70, 57, 270)},
                    .british = {line(4, 58, 180)},
                    .settings = "featherstone_fog: on"};
  SECTION("a 1") {
    Battle b(position);
    b.dice.others = {1};
    b.order(kAmericans, move(1, {{20, 15}}), {1, 1});
    CHECK(b.told() == "unit_began declared moved friends_met volley tested volley tested");
  }
  SECTION("anything else, and never again for that pair") {
    Battle b(position);
    b.dice.others = {2};
    b.order(kAmericans, move(1, {{20, 15}}));
    CHECK(b.told() == "unit_began declared moved friends_met");
    b.order(kAmericans, move(1, {{20, 16}}));
    CHECK(b.events("friends_met").empty());
  }
  SECTION("it is off unless a scenario turns it on") {
    position.settings = "";
    Battle b(position);
    b.order(kAmericans, move(1, {{20, 15}}));
    CHECK(b.events("friends_met").empty());
  }
  SECTION("friends who start within range have met") {
    position.americans[0] = line(20, 16, 0);
    Battle b(position);
    b.order(kAmericans, move(1, {{20, 17}}));
    CHECK(b.events("friends_met").empty());
  }
}

}  // namespace halfbound::test
