#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

void march(Battle& b, const MarchPlan& plan) {
  b.order(kAmericans, "march {" + text_of(plan.march()) + "}");
}

}  // namespace

TEST_CASE("a march spends only the actions that it needs") {
  Battle b({.americans = {line(20, 20, 0), far_american}, .british = {far_british}});
  CHECK(b.preview("march { companies: 1 path { x: 2000 y: 2600 } }").march().routes(0).actions() ==
        1);
  const MarchPlan plan =
      b.preview("march { companies: 1 path { x: 2000 y: 3200 } facing: 180 }").march();
  CHECK(plan.routes(0).objection().empty());
  march(b, plan);
  CHECK(b.where(1) == "20, 32 facing 180 in line");
  CHECK(b.company(1).finished());
}

TEST_CASE("a march that is plotted too far says so, and stops where it must") {
  const Battle b({.americans = {line(20, 20, 0)}, .british = {far_british}});
  const Route route =
      b.preview("march { companies: 1 path { x: 2000 y: 3500 } }").march().routes(0);
  CHECK(route.objection() == "Too far: that counts as 15\", and it has 12\".");
  CHECK(route.ghost().y() == 3500);
  CHECK(route.stop().y() == 3200);
}

TEST_CASE("a march that is blocked does not spend an action on a sliver") {
  const Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 27.3, 180)}});
  const Route route =
      b.preview("march { companies: 1 path { x: 2000 y: 3000 } }").march().routes(0);
  CHECK(route.actions() == 1);
  CHECK(route.stop().y() == 2600);
}

TEST_CASE("a battalion in line keeps its places") {
  Battle b({.americans = {line(20, 20, 0) + line(20, 22, 0) + line(27, 20, 0), far_american},
            .british = {far_british}});
  march(b, b.preview("march { companies: [1, 2, 3] path { x: 2000 y: 2200 } }").march());
  CHECK(b.where(1) == "20, 22 facing 0 in line");
  CHECK(b.where(2) == "20, 24 facing 0 in line");
  CHECK(b.where(3) == "27, 22 facing 0 in line");
}

TEST_CASE("a battalion that enters files along the road") {
  Battle b({.americans = {arriving(1, 20, 0) + arriving(1, 20, 0), far_american},
            .british = {far_british},
            .terrain = "{kind: road, path: [[20, 0], [20, 60]]}"});
  const MarchPlan plan = b.preview("march { companies: [1, 2] path { x: 2000 y: 1800 } }").march();
  CHECK(plan.routes(1).objection().empty());
  march(b, plan);
  CHECK(b.where(1) == "20, 18 facing 0 in column");
  CHECK(b.company(2).pose().x() == 2000);
  CHECK(std::abs(b.company(2).pose().y() - 1490) <= 15);
}

TEST_CASE("a march with an illegal move in it is refused whole") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {far_british}});
  const std::string leg = "moves { company: 1 path { x: 2000 y: 2";
  CHECK(b.refusal(kAmericans, "march {" + leg + "100 } }" + leg + "200 } }" + leg + "300 } } }") ==
        "Move 3 of the march: C1 has finished its turn.");
  CHECK_THAT(b.refusal(kAmericans, "march {}"), mentions("from 1 to 48"));
}

TEST_CASE("each move of a march opens its window, and a successful reaction halts the rest") {
  Battle b({.americans = {line(20, 20, 0)}, .british = {line(20, 40, 180)}, .card = kAuthorsCard});
  march(b, b.preview("march { companies: 1 path { x: 2000 y: 3200 } }").march());
  REQUIRE(b.asked() == "defender: window");
  SECTION("a failure lets it go on") {
    b.order(kBritish, react("FIRE", 2), {71});
    CHECK(b.where(1) == "20, 32 facing 0 in line");
  }
  SECTION("a success hands the decision back") {
    b.order(kBritish, react("FORCE_CHECK", 1), {1, 1});
    CHECK(b.told() == "option_tried tested march_halted");
    CHECK(b.asked() == "attacker: orders");
    CHECK(b.choices(kAmericans).orders().companies(0).actions_left() == 1);
  }
}

TEST_CASE("a company's reach follows the ground") {
  const Battle b({.americans = {column(20, 20, 0), line(50, 20, 0)},
                  .british = {far_british},
                  .terrain = "{kind: road, path: [[20, 0], [20, 60]]}"});
  const Reach reach = b.preview("reach { company: 1 }").reach();
  CHECK(text_of(reach.one_move(0)) == "x: 2000 y: 2900");
  CHECK(text_of(reach.all_moves(0)) == "x: 2000 y: 3800");
  CHECK(reach.arc().empty());
  const Path arc = path_of(b.preview("reach { company: 2 }").reach().arc());
  CHECK(inside(arc, {5000, 3990}));
  CHECK_FALSE(inside(arc, {5000, 4010}));
  CHECK_FALSE(inside(arc, {6000, 2200}));
}

}  // namespace halfbound::test
