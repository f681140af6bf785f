#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position shaken(const std::string& settings = "") {
  return {.americans = {far_american},
          .british = {line(20, 50, 180, "limbo: 5") + line(40, 50, 180, "limbo: 2"), far_british},
          .settings = settings};
}

int chance(const Battle& b, std::uint32_t target) {
  const OrdersChoices choices = b.choices(kAmericans).orders();
  const auto found = std::ranges::find(choices.challenges(), target, &ChallengeChoice::target);
  REQUIRE(found != choices.challenges().end());
  return found->chance();
}

}  // namespace

TEST_CASE("M17 company: 5 in limbo and 2 in the rest of the battalion is 60%") {
  Battle b(shaken());
  CHECK(chance(b, 2) == 60);
  const int roll = GENERATE(60, 61);
  b.order(kAmericans, "challenge { target: 2 }", {roll});
  CHECK(removed(b.company(2)) == (roll == 60));
  CHECK(b.table().attacker_challenges() == 9);
}

TEST_CASE("M17 company: the second company is at 45%, and at 20% once the first is removed") {
  Battle b(shaken());
  CHECK(chance(b, 3) == 45);
  b.order(kAmericans, "challenge { target: 2 }", {60});
  CHECK(chance(b, 3) == 20);
}

TEST_CASE("M17: when a challenge may not be made") {
  Battle b(shaken("attacker_challenges: 2"));
  CHECK_THAT(b.refusal(kAmericans, "challenge { target: 4 }"), mentions("no chance"));
  CHECK_THAT(b.refusal(kAmericans, "challenge { target: 1 }"), mentions("only the enemy"));
  b.order(kAmericans, "challenge { target: 2 }", {100});
  CHECK_THAT(b.refusal(kAmericans, "challenge { target: 3 }"), mentions("in this half turn"));
  b.skip_to(kAmericans);
  b.order(kAmericans, "challenge { target: 2 }", {1});
  b.skip_to(kAmericans);
  CHECK(b.refusal(kAmericans, "challenge { target: 2 }") == "C2 has been removed.");
  CHECK(b.refusal(kAmericans, "challenge { target: 3 }") == "You have no challenges left.");
}

TEST_CASE("M17: a challenge comes between actions, costs none, and keeps a half open") {
  Battle b(shaken());
  b.order(kAmericans, move(1, {{66, 3}}));
  SECTION("between") {
    b.order(kAmericans, "challenge { target: 2 }", {100});
    b.order(kAmericans, move(1, {{66, 4}}));
    CHECK(b.asked() == "defender: orders");
  }
  SECTION("after") {
    b.order(kAmericans, move(1, {{66, 4}}));
    CHECK(b.asked() == "attacker: orders");
  }
}

TEST_CASE("M17 battalion: 4 men in limbo is 20%, and the owner picks the company") {
  Battle b({.americans = {far_american},
            .british = {line(20, 50, 180, "limbo: 3") + line(40, 50, 180, "limbo: 1"), far_british},
            .settings = "challenge_rule: battalion"});
  CHECK(chance(b, 2) == 20);
  b.order(kAmericans, "challenge { target: 2 }", {20});
  REQUIRE(b.asked() == "defender: give_up");
  CHECK(b.refusal(kBritish, "give_up { company: 4 }") == "C4 is of another battalion.");
  b.order(kBritish, "give_up { company: 3 }");
  CHECK(removed(b.company(3)));

  b.skip_to(kAmericans);
  b.order(kAmericans, "challenge { target: 2 }", {15});
  INFO("with one company left there is nothing to ask");
  CHECK(b.told() == "challenged removed");
}

}  // namespace halfbound::test
