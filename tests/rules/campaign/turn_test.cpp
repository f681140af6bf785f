#include "tests/rules/campaign/valley.hpp"

namespace halfbound::test {

using campaign::kFirst;
using campaign::kSecond;

TEST_CASE("C1: forces march, and those without an order hold") {
  Valley valley;
  valley.turn({"force: 1 march: 4", "force: 4 march: 5"});
  CHECK(valley.forces() == "Van at Hill, Guard at Ford, Rear at West, Reserve at Marsh");
  CHECK(valley.played.battles().empty());
  CHECK(valley.played.progress().turn() == 2);
  CHECK(valley.score() == "3 to 4");
  CHECK(valley.played.orders().orders().empty());
}

TEST_CASE("C1: an order that cannot be obeyed is refused, with all that came with it") {
  Valley valley;
  const auto refusal = [&](const std::string& order) {
    return valley.refusal("give_orders { turn: 1 orders { force: 3 hold {} } orders {" + order +
                          "} }");
  };
  CHECK(refusal("force: 1 march: 3") == "No road leads from West to East.");
  CHECK(refusal("force: 1 march: 9") == "There is no such place.");
  CHECK(refusal("force: 5 hold {}") == "Late has not come yet.");
  CHECK(refusal("force: 1 split { units: 5 }") == "Van has no such unit to detach.");
  CHECK_THAT(refusal("force: 1 split { units: [1, 3] }"), mentions("some of it stays"));
  CHECK(refusal("force: 1 join: 2") == refusal("force: 1 join: 77"));
  CHECK_THAT(refusal("force: 1 join: 5"), mentions("only another of its faction's forces at West"));
  CHECK(valley.played.orders().orders().empty());
  valley.turn({});
  CHECK(valley.refusal("resolve { turn: 1 }") == "That turn's marches have been made.");
}

TEST_CASE("C1: a force that joins another goes where that goes, and a detachment may march") {
  Valley valley;
  SECTION("joining") {
    valley.turn({"force: 3 join: 1", "force: 1 march: 4"});
    CHECK(valley.forces() == "Van at Hill, Guard at Ford, Reserve at East");
    CHECK(std::ranges::count(valley.played.situation().roster(), 1U, &pb::RosterEntry::force) == 4);
  }
  SECTION("each other") {
    valley.turn({"force: 3 join: 1", "force: 1 join: 3"});
    CHECK(valley.forces() == "Van at West, Guard at Ford, Reserve at East");
  }
  SECTION("splitting") {
    valley.turn(
        {"force: 1 split { units: 3 march: 4 }", "force: 3 split { units: 5 name: 'Van' }"});
    CHECK(
        valley.forces() ==
        "Van at West, Guard at Ford, Rear at West, Reserve at East, Red detachment at Hill, Van 2 "
        "at West");
  }
}

TEST_CASE("C2: a faction sees its own forces, and roughly those next to them") {
  Valley valley;
  valley.rule("give_orders { turn: 1 orders { force: 2 march: 4 } }");
  const pb::CampaignView reds = valley.view(kFirst);
  CHECK(reds.forces_size() == 3);
  CHECK(reds.roster_size() == 6);
  CHECK(reds.orders().empty());
  REQUIRE(reds.sightings_size() == 1);
  CHECK(text_of(reds.sightings(0)) == "place: 2 faction: FACTION_SECOND least: 1 most: 4");
  CHECK(valley.view(campaign::kNeither).forces().empty());
  CHECK(valley.news(kFirst) == "For the Reds' eyes.\n");
}

TEST_CASE("C3: whoever stood there defends; or else the holder; or else the weaker") {
  Valley valley;
  SECTION("standing") {
    valley.turn({"force: 1 march: 2", "force: 3 march: 2", "force: 4 march: 2"});
    CHECK_THAT(valley.news(),
               mentions("The Reds (Van, Rear) attack the Blues (Guard, Reserve) at Ford."));
  }
  SECTION("holding") {
    valley.turn({"force: 3 march: 2", "force: 2 march: 5", "force: 4 march: 2"});
    CHECK(valley.battle().attacker() == kFirst);
  }
  SECTION("weaker") {
    valley.turn({"force: 3 march: 4", "force: 2 march: 4"});
    CHECK(valley.battle().attacker() == kSecond);
  }
  CHECK(valley.played.battles().size() == 1);
  CHECK(valley.played.progress().phase() == pb::CAMPAIGN_PHASE_BATTLES);
}

TEST_CASE("C3, C8: forces that swap places meet on the way") {
  Valley valley;
  SECTION("the winner marches on, and the loser goes back through where it was") {
    valley.turn({"force: 1 march: 2", "force: 2 march: 1"});
    CHECK(valley.battle().road_from() == 1);
    CHECK(valley.played.battles().size() == 1);
    valley.settle("winner: FACTION_FIRST");
    CHECK(valley.forces() == "Van at Ford, Guard at East, Rear at West, Reserve at East");
  }
  SECTION("a winner that finds more of the enemy turns back") {
    valley.turn({"force: 1 march: 2", "force: 2 march: 1"});
    valley.settle("winner: FACTION_SECOND");
    CHECK(valley.forces() == "Van at West, Guard at Ford, Rear at West, Reserve at East");
    CHECK_THAT(valley.news(kSecond), mentions("Guard finds more of the enemy in its way"));
  }
  SECTION("in a draw both go back") {
    valley.turn({"force: 1 march: 2", "force: 3 march: 2", "force: 2 march: 1"});
    valley.settle("");
    CHECK(valley.forces() == "Van at West, Guard at Ford, Rear at West, Reserve at East");
  }
}

TEST_CASE("C6, C7: limbo and removal carry over, and rest mends them") {
  Valley valley;
  valley.turn({"force: 1 march: 2", "force: 2 rest {}", "force: 3 rest {}"});
  CHECK(valley.unit("Pink 2") == "1 of its 5 men in limbo");
  valley.settle(
      "winner: FACTION_SECOND fates { unit: 1 condition { losses: 5 } } fates { unit: 3 condition "
      "{ "
      "removed: true } }");
  CHECK_THAT(valley.news(),
             mentions("The Blues win at Ford. The Reds lose 1 company, and have 1 more "
                      "weakened. The Blues lose nothing."));
  CHECK_THAT(valley.news(kSecond), mentions("Guard is caught in camp"));
  CHECK(valley.score() == "1 to 6");
  valley.turn({"force: 1 rest {}"});
  CHECK(valley.unit("Red 1") == "1 of its 8 men in limbo");
  CHECK(valley.unit("Red 2") == "removed");
  valley.turn({"force: 1 rest {}"});
  CHECK(valley.unit("Red 1") == "at full strength");
  CHECK(valley.unit("Red 2") == "3 of its 8 men in limbo");
}

TEST_CASE("C7: a unit that a file gives its whole strength in losses starts removed") {
  Valley valley(valley_with({{"limbo: 3", "limbo: 5"}}));
  CHECK(valley.unit("Pink 2") == "removed");
  valley.turn({"force: 3 rest {}"});
  valley.turn({"force: 3 rest {}"});
  CHECK(valley.unit("Pink 2") == "2 of its 5 men in limbo");
}

TEST_CASE("C6, C7: so do permanent Loss Points and stress") {
  Valley valley(valley_of_stands());
  valley.turn({"force: 1 march: 2"});
  valley.settle(
      "fates { unit: 1 condition { losses: 20 stress: MARKER_RED } } fates { unit: 3 condition { "
      "losses: 30 } }");
  CHECK(valley.unit("Red 1") == "20 permanent LP, collapsed");
  CHECK(valley.unit("Red 2") == "destroyed");
  valley.turn({"force: 1 rest {}"});
  CHECK(valley.unit("Red 1") == "8 permanent LP, under heavy stress");
}

TEST_CASE("C7: how rest mends is a matter of settings") {
  Valley valley(valley_with(
      {{"turns: 4", "turns: 4\ncampaign_settings: {rest_mends: 100%, rests_to_reform: 0}"}}));
  valley.rule(
      "amend_unit { force: 3 unit { id: 5 name: 'Pink 1' group: 'Pink' troops: 3 condition { "
      "removed: true } } }");
  for (int turn = 1; turn <= 3; ++turn) valley.turn({"force: 3 rest {}"});
  CHECK(valley.unit("Pink 2") == "at full strength");
  CHECK(valley.unit("Pink 1") == "removed");
}

TEST_CASE("C6: a force that cannot fight gives way, and takes no place") {
  Valley valley;
  for (const char* unit : {"id: 2 name: 'Blue 1'", "id: 4 name: 'Blue 2'"}) {
    valley.rule(
        std::string(
            "amend_unit { force: 2 unit { group: 'Blue' troops: 4 condition { losses: 5 } ") +
        unit + "} }");
  }
  SECTION("attacked") {
    valley.turn({"force: 1 march: 2"});
    CHECK(valley.battle().walkover());
    CHECK(valley.forces() == "Van at Ford, Guard at East, Rear at West, Reserve at East");
    CHECK(valley.score() == "4 to 1");
  }
  SECTION("marching") {
    valley.turn({"force: 2 march: 4"});
    CHECK(campaign::holder_of(valley.played.progress(), 4) == campaign::kNeither);
    CHECK(valley.view(kSecond).sightings().empty());
  }
}

TEST_CASE("C6: a unit with the least strength left must still be fought") {
  Valley valley("settings: {destroyed_at: 200}\n" + valley_of_stands());
  valley.rule("amend_unit { unit { id: 2 name: 'Blue 1' group: 'Blue' troops: 1 } }");
  valley.rule(
      "amend_unit { force: 2 unit { id: 4 name: 'Blue 2' group: 'Blue' troops: 1 condition { "
      "losses: 199 } } }");
  valley.turn({"force: 1 march: 2"});
  CHECK_FALSE(valley.battle().walkover());
}

TEST_CASE("C8, C9: a loser that is cut off surrenders, and a faction with no army loses") {
  Valley valley;
  valley.rule("move_force { force: 2 place: 4 }");
  valley.rule("move_force { force: 4 place: 4 }");
  valley.turn({"force: 1 march: 4", "force: 3 march: 2"});
  valley.settle("winner: FACTION_FIRST");
  CHECK(valley.unit("Navy 2") == "surrendered");
  CHECK_THAT(valley.news(),
             mentions("Guard is cut off at Hill, and surrenders.") &&
                 mentions("The Reds win the campaign. The Blues have no army left."));
  CHECK(valley.refusal("resolve { turn: 1 }") == "The campaign is over.");
}

TEST_CASE("C9: reinforcements wait while the enemy is in their place, and points decide") {
  Valley valley;
  valley.turn({"force: 1 march: 4", "force: 3 march: 4", "force: 2 march: 1"});
  valley.turn({});
  CHECK_THAT(valley.news(kFirst), mentions("Late waits, because the enemy is in West."));
  valley.turn({"force: 2 march: 2"});
  CHECK_THAT(valley.forces(), mentions("Late at West"));
  valley.turn({});
  CHECK_THAT(valley.news(), mentions("The Blues win the campaign. They have 19 points to 9."));
}

}  // namespace halfbound::test
