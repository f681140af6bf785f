#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {

TEST_CASE("the umpire moves, hides, reveals, adds, amends and removes companies") {
  Battle battle({{line(20, 20, 0), arriving(5, 30, 0)}, {line(20, 40, 180), far_british}});
  battle.rule(
      "place { company: 1 pose { x: 1000 y: 1000 facing: 90 } formation: FORMATION_COLUMN }");
  CHECK(battle.where(1) == "10, 10 facing 90 in column");
  CHECK(battle.company(1).actions_spent() == 0);
  CHECK_THAT(battle.refused_ruling("place { company: 2 pose { x: 1000 y: 1000 facing: 90 } }"),
             mentions("on top of"));
  CHECK_THAT(battle.refused_ruling("place { company: 2 pose { x: 2147483647 } }"),
             mentions("off the table"));
  battle.rule("place { company: 2 pose { x: 3000 y: 1000 } }");
  battle.order(kAmericans, move(2, {{30, 12}}));

  battle.rule("hide { company: 2 }");
  CHECK(battle.told() == "ruled hid unit_finished");
  battle.rule("amend { company: 2 finished: false men: 4 }");
  CHECK(battle.company(2).limbo() == 2);
  CHECK(battle.company(2).reaction_level() == 70);
  CHECK_THAT(battle.refusal(kAmericans, "appear { company: 2 }"),
             mentions("until the umpire reveals it"));
  CHECK_THAT(battle.refused_ruling("amend { company: 2 men: 7 }"), mentions("from 1 to 6 men"));

  const std::string horse = "battalion: 3 troops: TROOPS_CAVALRY pose { x: 5000 y: 5000 } }";
  battle.rule("add { name: 'Dragoons' " + horse);
  CHECK(battle.company(5).side() == kBritish);
  CHECK_THAT(battle.refused_ruling("add { name: 'Dragoons' " + horse), mentions("has that name"));
  CHECK_THAT(battle.refused_ruling("add { name: 'A\\nB' " + horse), mentions("one line"));
  battle.rule("remove { company: 5 }");
  CHECK(removed(battle.company(5)));
}

TEST_CASE("a volley that the umpire orders at a friend is tested by the rules, with no reply") {
  Battle battle({{line(20, 20, 0), line(20, 10, 0)}, {far_british}});
  battle.rule("volley { company: 1 target: 2 }", {1});
  CHECK(battle.told() == "ruled moved volley tested");
  CHECK(battle.test().odds().lowered_by() == 12);
  CHECK(battle.asked() == "attacker: orders");
  CHECK_THAT(battle.refused_ruling("volley { company: 1 target: 3 }"), mentions("out of range"));
  CHECK_THAT(battle.refused_ruling("volley { company: 1 target: 1 }"), mentions("itself"));
  battle.rule("test { company: 2 lowered_by: 30 }", {51});
  CHECK(battle.test().band() == BAND_FALLS_BACK);
}

TEST_CASE("a ruling inside a window is played out, and then the window is asked again") {
  Battle battle({{line(20, 20, 0), far_american}, {line(20, 30, 180), far_british}, kAuthorsCard});
  battle.order(kAmericans, fire(1, 3));
  REQUIRE(battle.asked() == "defender: window");
  battle.rule("volley { company: 3 target: 1 }", {1});
  CHECK(battle.asked() == "attacker: free_shot");
  battle.order(kAmericans, "free_shot {}");
  CHECK(battle.asked() == "defender: window");
  battle.rule("remove { company: 1 }");
  CHECK(battle.told() == "ruled removed unit_finished action_lost");
  CHECK(battle.asked() == "attacker: orders");
}

TEST_CASE("a melee is broken off if the umpire moves a company out of it") {
  Battle battle({{line(20, 20, 0), far_american}, {line(20, 25, 180), far_british}});
  battle.order(kAmericans, charge(1, 3));
  battle.order(kBritish, stake(3));
  battle.rule("amend { company: 2 men: 1 }");
  CHECK(battle.asked() == "attacker: stake");
  battle.rule("place { company: 3 pose { x: 2000 y: 4000 } }");
  CHECK(battle.event("melee_ended").morale().melee_ended().winner() == 0);
  CHECK_FALSE(battle.game.table().secrets().morale().has_defender_stake());
}

}  // namespace halfbound::test
