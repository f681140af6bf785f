#include "tests/rules/increments/skirmish.hpp"

namespace halfbound::test::ti {

TEST_CASE("a stand fires by the umpire's order at friend or enemy, for no TI") {
  Skirmish skirmish({{at(20, 20), at(20, 10)}, {at(20, 30), at(60, 55)}});
  skirmish.rule("volley { stand: 1 target: 2 ti: 2 }", {51});
  CHECK(skirmish.stand(2).temporary_lp() == 4);
  CHECK(skirmish.stand(2).marked());
  CHECK(skirmish.ti_left(1) == 5);
  skirmish.order(kAttacker, fire(1, 3, 1));
  CHECK_THAT(skirmish.refused_ruling("volley { stand: 1 target: 4 ti: 1 }"),
             mentions("out of range"));
  CHECK_THAT(skirmish.refused_ruling("volley { stand: 1 target: 3 ti: 4 }"),
             mentions("from 1 to 3 TI"));
}

TEST_CASE("a stand that fails the umpire's test unprovoked runs for its own edge") {
  Skirmish skirmish({{at(20, 20)}, {at(40, 30)}});
  skirmish.rule("test { stand: 2 }", {61});
  CHECK(skirmish.where(2) == "40, 40");
}

TEST_CASE("the umpire sets a stand's Loss Points and markers, and hides, reveals and adds stands") {
  Skirmish skirmish({{at(20, 20)}, {at(40, 30), at(50, 30)}});
  skirmish.rule(
      "amend { stand: 2 temporary_lp: 7 permanent_lp: 29 out_of_ammunition: true stress: "
      "MARKER_YELLOW }");
  CHECK(skirmish.stand(2).temporary_lp() == 7);
  CHECK(skirmish.stand(2).out_of_ammunition());
  CHECK_THAT(skirmish.refused_ruling("amend { stand: 2 permanent_lp: 30 }"),
             mentions("from 0 to 29"));

  skirmish.rule("hide { stand: 2 }");
  CHECK(skirmish.stand(2).stress() == stress::MARKER_UNSPECIFIED);
  CHECK(skirmish.game.view(kDefender).increments().stands(1).stress() == stress::MARKER_YELLOW);
  CHECK(skirmish.stand(2).arrival().edge() == pb::EDGE_NORTH);
  skirmish.rule("place { stand: 2 pose { x: 1000 y: 5000 facing: 45 } }");
  CHECK(skirmish.told() == "ruled stress_shown moved");
  CHECK(skirmish.stand(2).pose().facing() == 45);

  skirmish.rule("add { name: 'Tiger' company: 2 troops: TROOPS_TANKS pose { x: 3000 y: 5000 } }");
  CHECK(skirmish.stand(4).side() == kDefender);
  skirmish.rule("remove { stand: 4 }");
  CHECK(destroyed(skirmish.stand(4)));
}

}  // namespace halfbound::test::ti
