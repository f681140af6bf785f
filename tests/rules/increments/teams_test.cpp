#include "tests/rules/increments/skirmish.hpp"

namespace halfbound::test::ti {

TEST_CASE("stands are shared among commanders as companies are") {
  Skirmish s({.attackers = {at(10, 10), at(20, 10)}, .defenders = {at(60, 58)}});
  s.core_order(kAttacker, "hand_over { to_seat: 3 units: 2 }");
  CHECK(s.refusal(kAttacker, move(2, 20, 12)) == "A team-mate commands it.");
  CHECK(s.game.prompt(kAttacker, 3).value().increments().stands(0).actions().empty());
  for (const std::string& order : {move(2, 20, 12), std::string("end_half {}")}) {
    pb::Command mates = s.command(kAttacker, order);
    mates.mutable_author()->set_seat(3);
    s.play(mates);
  }
  CHECK(s.told() == "unit_finished commander_finished");
  CHECK(text_of(s.game.pending().questions(0)) ==
        "side: SIDE_ATTACKER seats: 1 increments { orders { } }");
}

}  // namespace halfbound::test::ti
