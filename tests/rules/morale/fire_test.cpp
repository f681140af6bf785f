#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {

TEST_CASE("M3: companies of 8, 6 and 5 men have Reaction Levels of 90, 80 and 75") {
  const Battle b({.americans = {line(20, 20, 0), line(40, 20, 0, "troops: militia")},
                  .british = {far_british}});
  CHECK(b.company(3).reaction_level() == 90);
  CHECK(b.company(1).reaction_level() == 80);
  CHECK(b.company(2).reaction_level() == 75);
}

TEST_CASE("M10 flat: 4 of 8 British in range of 6 Americans lower them from 80 to 72") {
  const Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 40.2, 210)}});
  const Shot shot = b.shot(2, 1);
  CHECK(shot.lines_size() == 4);
  CHECK(shot.odds().second_band_top() == 72);
}

TEST_CASE("M10 flat: 20 inches is in range, and no more") {
  CHECK(Battle({.americans = {line(20, 20, 0)}, .british = {line(20, 40, 180)}})
            .shot(1, 2)
            .odds()
            .lowered_by() == 12);
  CHECK(Battle({.americans = {line(20, 20, 0)}, .british = {line(20, 40.01, 180)}})
            .shot(1, 2)
            .objection() == "C2 is out of range, at 20.01\".");
}

TEST_CASE("M10 range factor: 5 men at 18 inches lower 5 Tories from 75 to 65") {
  const Battle b({.americans = {line(20, 20, 0, "troops: militia")},
                  .british = {line(20, 38, 180, "troops: tories")},
                  .settings = "fire_rule: range factor"});
  CHECK(b.shot(1, 2).odds().second_band_top() == 65);
}

TEST_CASE("M10 range factor: each man takes off 3 less the tens digit of the range") {
  const auto [range, each] =
      GENERATE(table<double, int>({{9.9, 3}, {10, 2}, {19.9, 2}, {20, 1}, {29.9, 1}, {30, 0}}));
  Battle b({.americans = {line(20, 20, 0)},
            .british = {line(20, 20 + range, 180)},
            .settings = "fire_rule: range factor"});
  CHECK(b.shot(1, 2).odds().lowered_by() == 6 * each);
  if (each == 0) CHECK_THAT(b.refusal(kAmericans, fire(1, 2)), mentions("out of range"));
}

TEST_CASE("M9: only infantry in line fire, and only at an enemy") {
  Battle b({.americans = {column(20, 20, 0), line(30, 20, 0, "troops: cavalry"), line(25, 10, 0)},
            .british = {line(25, 30, 180)}});
  CHECK(b.refusal(kAmericans, fire(1, 4)) == "Only a company in line may fire.");
  CHECK(b.refusal(kAmericans, fire(2, 4)) == "Cavalry never fire.");
  CHECK(b.refusal(kAmericans, fire(3, 1)) == "C1 is not an enemy.");
}

TEST_CASE("M9: each figure has its own arc of 45 degrees") {
  // The one British figure is 5" ahead, so it is in the arc of those up to 5" to its side.
  const auto bearing = [](double x) {
    return Battle({.americans = {line(20, 20, 0)}, .british = {line(x, 24, 180, "limbo: 7")}})
        .shot(1, 2);
  };
  CHECK(bearing(22.5).lines_size() == 6);
  CHECK(bearing(25.5).lines_size() == 3);
  CHECK(bearing(25.5).lines(0).figure() == 3);
  CHECK(bearing(27.5).lines_size() == 1);
  CHECK(bearing(27.6).objection() == "C2 is outside its arc of fire.");
}

TEST_CASE("M9: a third company masks the figures behind it, but a rally point does not") {
  const auto past = [](const std::string& third) {
    return Battle(
               {.americans = {line(20, 20, 0), third}, .british = {line(20, 35, 180, "limbo: 7")}})
        .shot(1, 3);
  };
  CHECK(past(line(23, 21.5, 0)).lines_size() == 3);
  CHECK_THAT(past(line(20, 21.5, 0)).objection(), mentions("in the way"));
  CHECK(past(line(20.5, 21.5, 0, "limbo: 6")).lines_size() == 6);
}

TEST_CASE("G3: more than 2 inches of wood, town or house blocks sight") {
  const auto through = [](const std::string& terrain) {
    return Battle({.americans = {line(20, 20, 0, "limbo: 5")},
                   .british = {line(20, 35, 180, "limbo: 7")},
                   .terrain = terrain})
               .shot(1, 2)
               .lines_size() == 1;
  };
  CHECK(through("{kind: wood, at: [20, 27], size: [10, 2]}"));
  CHECK_FALSE(through("{kind: wood, at: [20, 27], size: [10, 2.02]}"));
  CHECK_FALSE(
      through("{kind: town, at: [20, 24], size: [10, 1.5]}, {kind: house, at: [20, 30], size: 1}"));
  CHECK(through(
      "{kind: wood, at: [20, 27], size: [10, 2]}, {kind: wood, at: [20, 27], size: [8, 2]}"));
  CHECK(through("{kind: orchard, at: [20, 27], size: 8}"));
  INFO("what either company stands in does not count");
  CHECK(through("{kind: wood, at: [20, 21], size: 10}, {kind: town, at: [20, 33], size: 8}"));
}

TEST_CASE("M10: volleys do not add up") {
  Battle b({.americans = {line(20, 20, 0), far_american}, .british = {column(20, 30, 180)}});
  b.order(kAmericans, fire(1, 3), {67});
  b.order(kAmericans, fire(1, 3), {67});
  CHECK(b.test().odds().second_band_top() == 78);
}

}  // namespace halfbound::test
