#include "tests/rules/increments/skirmish.hpp"

namespace halfbound::test::ti {
namespace {

const std::string from_the_first_bound =
    "multiple_stress: on, stress_from_turn: 1, stress_per_turn: 30";

std::vector<int> chances(const Skirmish& s, const std::string& kind = "stress_tested") {
  std::vector<int> found;
  for (const pb::Event& event : s.events(kind)) {
    found.push_back(event.increments().stress_tested().chance() +
                    event.increments().stress_tested_unseen().chance());
  }
  return found;
}

}  // namespace

TEST_CASE("S2: the Time Increment game says who was fired on, routed, and in cover") {
  Skirmish s({.attackers = {at(20, 20), at(60, 5)},
              .defenders = {at(20, 30), hiding},
              .settings = from_the_first_bound,
              .terrain = "{kind: wood, at: [60, 5], size: 6}"});
  s.order(kAttacker, fire(1, 3, 1));
  s.end_half({100, 1, 100});
  s.end_half({99, 99, 99, 99, 100, 1});
  CHECK(chances(s) == std::vector{40, 20, 80});
  CHECK(chances(s, "stress_tested_unseen") == std::vector{20});
  CHECK_FALSE(s.stand(3).fired_on());
}

TEST_CASE("S3: a yellow marker halves LP dealt and distance moved") {
  Skirmish s({.attackers = {at(20, 20, "tanks"), at(60, 5)},
              .defenders = {at(20, 45)},
              .settings = from_the_first_bound});
  s.end_half();
  s.end_half({1, 99, 99, 100, 1});
  s.order(kAttacker, fire(1, 3, 1));
  CHECK(s.stand(3).temporary_lp() == 2);
  CHECK_THAT(s.refusal(kAttacker, move(1, 20, 30.01)), mentions("takes 5 TI"));
  s.order(kAttacker, move(1, 20, 30));
}

TEST_CASE(
    "S4: a collapsed stand seeks cover, never acts or tests, hinders nothing, and is removed if "
    "assaulted") {
  Skirmish s({.attackers = {at(20, 20), at(60, 5)},
              .defenders = {at(20, 27), at(5, 58)},
              .settings = from_the_first_bound,
              .terrain = "{kind: wood, outline: [[24.9, 20], [40, 20], [40, 40], [24.9, 40]]}"});
  s.end_half();
  s.end_half({99, 99, 2, 99, 100, 1});
  CHECK(s.where(3) == "25, 27");
  s.order(kAttacker, fire(1, 3, 1));
  s.order(kAttacker, move(1, 22.5, 27));
  s.end_half();
  CHECK(s.refusal(kDefender, move(3, 25, 30)) == "S3 has collapsed.");
  s.end_half({99, 99, 99, 100, 1});
  s.order(kAttacker, assault(1, 3));
  CHECK(destroyed(s.stand(3)));
  CHECK(s.stand(1).temporary_lp() == 0);
}

TEST_CASE("S2: stress off the table is its owner's secret until the stand comes on") {
  Skirmish s({.attackers = {at(20, 20)},
              .defenders = {hiding, hiding, at(5, 58)},
              .settings = from_the_first_bound});
  s.end_half();
  s.end_half({99, 2, 1, 99, 100, 1});
  CHECK(chances(s, "stress_tested_unseen") == std::vector{20, 30});
  CHECK(chances(s) == std::vector{40, 40});
  CHECK_THAT(text_of(s.game.view(kAttacker)) + s.told(kAttacker),
             !mentions("MARKER") && !mentions("unseen"));
  CHECK(s.game.view(kDefender).increments().stands(1).stress() == stress::MARKER_RED);

  s.end_half();
  CHECK(s.refusal(kDefender, move(2, 30, 55)) == "S2 has collapsed.");
  s.order(kDefender, move(3, 30, 55));
  CHECK(s.told(kAttacker) == "stress_shown unit_began spent moved");
  CHECK(s.ti_left(3) == 3);
}

}  // namespace halfbound::test::ti
