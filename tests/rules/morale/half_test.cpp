#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {

TEST_CASE("M4: a turn is two halves, the attacker's first") {
  Battle b({.americans = {far_american}, .british = {far_british}});
  CHECK(b.asked() == "attacker: orders");
  b.order(kAmericans, "end_half {}");
  CHECK(text_of(b.event("half_began").half_began()) == "turn: 1 phasing: SIDE_DEFENDER");
  b.order(kBritish, "end_half {}");
  CHECK(text_of(b.event("half_began").half_began()) == "turn: 2 phasing: SIDE_ATTACKER");
}

TEST_CASE("M5: a company has two actions, and is finished before the next begins") {
  Battle b(
      {.americans = {line(20, 20, 0), line(40, 20, 0), line(60, 20, 0)}, .british = {far_british}});
  b.order(kAmericans, move(1, {{20, 21}}));
  b.order(kAmericans, move(1, {{20, 22}}));
  CHECK(b.refusal(kAmericans, move(1, {{20, 23}})) == "C1 has finished its turn.");
  b.order(kAmericans, move(2, {{40, 21}}));
  b.order(kAmericans, move(3, {{60, 21}}));
  CHECK(b.refusal(kAmericans, move(2, {{40, 22}})) == "C2 has finished its turn.");
  b.order(kAmericans, move(3, {{60, 22}}));
  INFO("with nothing left to order, nobody is asked to end the half");
  CHECK(b.asked() == "defender: orders");
}

TEST_CASE("a prompt gives the reason for each action that is not open") {
  const Battle b({.americans = {column(20, 20, 0)}, .british = {far_british}});
  const CompanyChoices choices = b.choices(kAmericans).orders().companies(0);
  std::vector<std::string> reasons;
  for (const ActionChoice& action : choices.actions()) reasons.push_back(action.objection());
  CHECK(reasons == std::vector<std::string>{"", "", "Only a company in line may fire.",
                                            "No enemy can be reached in one move.",
                                            "It has nobody in limbo."});
}

TEST_CASE("M7: changing formation sets line or column, and any facing") {
  Battle b({.americans = {column(20, 20, 0), far_american}, .british = {far_british}});
  CHECK_THAT(b.refusal(kAmericans, "change_formation { company: 1 formation: FORMATION_COLUMN }"),
             mentions("already"));
  CHECK_THAT(b.refusal(kAmericans, "change_formation { company: 1 formation: 7 }"),
             mentions("line or column"));
  b.order(kAmericans, "change_formation { company: 1 formation: FORMATION_LINE facing: 200 }");
  CHECK(b.where(1) == "20, 20 facing 200 in line");
}

TEST_CASE("G2: a company that grows into a friend or off the table takes the nearest free place") {
  const std::string deploy = "change_formation { company: 1 formation: FORMATION_LINE }";
  SECTION("the edge") {
    Battle b({.americans = {column(1, 20, 0)}, .british = {far_british}});
    b.order(kAmericans, deploy);
    CHECK(b.where(1) == "3, 20 facing 0 in line");
  }
  SECTION("a tie goes toward its own edge") {
    Battle b({.americans = {column(20, 20, 0), line(24, 20, 0)}, .british = {far_british}});
    b.order(kAmericans, deploy);
    CHECK(b.where(1) == "20, 19 facing 0 in line");
  }
  SECTION("with none in reach it stays as it was") {
    Battle b(
        {.americans = {column(1, 20, 0)}, .british = {far_british}, .settings = "make_room: 1"});
    CHECK_THAT(b.refusal(kAmericans, deploy), mentions("no room"));
  }
}

TEST_CASE("sleepers neither act nor react until the first volley has ended") {
  Battle b({.americans = {line(20, 20, 0), far_american},
            .british = {column(20, 30, 180, "asleep: yes"), far_british},
            .card = kAuthorsCard});
  b.order(kAmericans, move(1, {{20, 21}}));
  CHECK(b.asked() == "attacker: orders");
  b.skip_to(kBritish);
  CHECK(b.refusal(kBritish, move(3, {{20, 29}})) == "C3 is asleep.");
  b.skip_to(kAmericans);
  b.order(kAmericans, fire(1, 3), {1});
  CHECK(b.told() == "unit_began declared volley tested woke");
  CHECK(b.where(3) == "20, 30 facing 180 in column");
  b.order(kAmericans, fire(1, 3));
  CHECK(b.asked() == "defender: window");
}

}  // namespace halfbound::test
