#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position facing_off() {
  return {.americans = {line(20, 20, 0), far_american}, .british = {line(20, 30, 180)}};
}

}  // namespace

TEST_CASE("M11: 90 lowered to 78 has bands of 1 to 39, 40 to 78 and 79 to 100") {
  const auto [roll, band, men] = GENERATE(table<int, Band, int>({{1, BAND_STEADY, 8},
                                                                 {38, BAND_STEADY, 8},
                                                                 {39, BAND_STEADY, 8},
                                                                 {40, BAND_HOLDS, 7},
                                                                 {41, BAND_HOLDS, 8},
                                                                 {78, BAND_HOLDS, 7},
                                                                 {79, BAND_FALLS_BACK, 7},
                                                                 {100, BAND_FALLS_BACK, 7}}));
  Battle b(facing_off());
  b.order(kAmericans, fire(1, 3), {roll});
  CHECK(b.test().band() == band);
  CHECK(b.company(3).men() == men);
  CHECK(b.company(3).limbo() == 8 - men);
  CHECK(b.company(3).reaction_level() == 50 + (5 * men));
  CHECK(text_of(b.test().odds()) ==
        "reaction_level: 90 lowered_by: 12 first_band_top: 39 second_band_top: 78 steady: 39 "
        "holds: 19 "
        "holds_losing_men: 20 falls_back: 22");
}

TEST_CASE("M11: 75 has bands of 1 to 37 and 38 to 75") {
  const Battle b({.americans = {line(20, 20, 0, "troops: militia")}, .british = {far_british}});
  const Odds odds = b.preview("check { company: 1 }").check();
  CHECK(odds.first_band_top() == 37);
  CHECK(odds.second_band_top() == 75);
}

TEST_CASE(
    "M11: 6 Americans fire on 8 British, who roll 67 and hold with no loss and no free shot") {
  Battle b(facing_off());
  b.order(kAmericans, fire(1, 3), {67});
  CHECK(b.test().odds().second_band_top() == 78);
  CHECK(b.company(3).men() == 8);
  CHECK(b.asked() == "defender: advance");
}

TEST_CASE("M12: an exchange goes on until a test misses the first band, and costs no action") {
  Battle b(facing_off());
  b.order(kAmericans, fire(1, 3), {10});
  for (int i = 0; i < 40; ++i) {
    REQUIRE(b.asked() == (i % 2 == 0 ? "defender: free_shot" : "attacker: free_shot"));
    b.order(i % 2 == 0 ? kBritish : kAmericans, "free_shot { fire: true }", {10});
  }
  CHECK(b.game.pending().frames_size() == 4);
  SECTION("missed") {
    b.order(kBritish, "free_shot { fire: true }", {33});
    CHECK(b.asked() == "attacker: advance");
  }
  SECTION("declined") {
    b.order(kBritish, "free_shot {}");
    CHECK(b.choices(kAmericans).orders().companies(0).actions_left() == 1);
  }
}

TEST_CASE("M12: a free shot may include a turn to face the firer") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 30, 0)}});
  b.order(kAmericans, fire(1, 2), {10});
  CHECK_THAT(b.refusal(kBritish, "free_shot { fire: true turn: false }"),
             mentions("outside its arc"));
  b.order(kBritish, "free_shot { fire: true }", {99});
  CHECK(b.where(2) == "20, 30 facing 180 in line");
  CHECK(b.test().odds().lowered_by() == 16);
}

TEST_CASE("M11: a column is offered neither a free shot nor an advance") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {column(20, 30, 180)}});
  b.order(kAmericans, fire(1, 2), {GENERATE(10, 51)});
  CHECK(b.asked() == "attacker: orders");
}

TEST_CASE("M13: the advance is optional, up to 6 inches straight ahead") {
  Battle b(facing_off());
  b.order(kAmericans, fire(1, 3), {67});
  CHECK(b.refusal(kBritish, "advance { advance: true distance: 601 }") ==
        "It can advance up to 6\".");
  const auto [answer, y] = GENERATE(table<std::string, int>(
      {{"", 3000}, {"advance: true", 2400}, {"advance: true distance: 250", 2750}}));
  b.order(kBritish, "advance {" + answer + "}");
  CHECK(b.company(3).pose().y() == y);
}

TEST_CASE("M13: the advance stops an inch from an enemy, and is not offered from there") {
  Battle b({.americans = {line(20, 20, 0), far_american}, .british = {line(20, 24, 180)}});
  b.order(kAmericans, fire(1, 3), {67});
  b.order(kBritish, "advance { advance: true }");
  CHECK(b.where(3) == "20, 21 facing 180 in line");
  b.order(kAmericans, fire(1, 3), {67});
  CHECK(b.asked() == "attacker: orders");
}

TEST_CASE("M14: where a company falls back to") {
  const auto after = [](const std::vector<std::string>& others, const std::string& target,
                        const std::string& terrain = "") {
    Position position{.americans = {line(20, 20, 0)}, .british = {target}, .terrain = terrain};
    position.british.insert(position.british.end(), others.begin(), others.end());
    Battle b(position);
    b.order(kAmericans, fire(1, 2), {100});
    return b.where(2);
  };
  CHECK(after({}, line(20, 30, 180)) == "20, 42 facing 0 in column");
  CHECK(after({}, line(31, 30, 180)) == "39.49, 38.49 facing 45 in column");
  CHECK(after({line(20, 34, 180)}, line(20, 30, 180), "{kind: wood, at: [20, 40], size: 12}") ==
        "20, 42 facing 0 in column");
  CHECK(after({}, line(20, 30, 180), "{kind: river, path: [[0, 38], [72, 38]]}") ==
        "20, 35.99 facing 0 in column");
  INFO("G2, when it would end on a friend");
  CHECK(after({line(20, 41, 180)}, line(20, 30, 180)) == "20, 41 facing 0 in column");
}

TEST_CASE("M14: falling back stops at the table edge, and an inch from an enemy") {
  Battle edge({.americans = {line(20, 45, 0)}, .british = {line(20, 55, 180)}});
  edge.order(kAmericans, fire(1, 2), {100});
  CHECK(edge.where(2) == "20, 60 facing 0 in column");

  Battle enemy({.americans = {line(20, 20, 0), line(20, 38, 180)}, .british = {line(20, 30, 180)}});
  enemy.order(kAmericans, fire(1, 3), {100});
  CHECK(enemy.where(3) == "20, 37 facing 0 in column");
}

TEST_CASE("M15: a company that loses its last man stays as a rally point, and can only rally") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 30, 180, "limbo: 7")}});
  b.order(kAmericans, fire(1, 2), {40});
  CHECK(on_table(b.company(2)));
  CHECK(b.refusal(kAmericans, fire(1, 2)) == "C2 has no men present.");
  b.skip_to(kBritish);
  CHECK(b.refusal(kBritish, move(2, {{20, 31}})) == "C2 has no men present.");
  b.order(kBritish, "rally { company: 2 }", {67});
  CHECK(b.company(2).men() == 3);
}

}  // namespace halfbound::test
