#include "tests/rules/increments/skirmish.hpp"
#include "tests/rules/players/bot_play.hpp"

namespace halfbound::test::ti {
namespace {

const std::string mast = "{kind: tower, name: Mast, at: [12, 48], size: 3}";
const std::string blow_it_up = "demolition: {side: attacker, target: Mast}";

}  // namespace

TEST_CASE("the bot comes on by the bridge, goes round a hedge, and blows up the tower") {
  Skirmish s({.attackers = {"arrives: {edge: south}", "arrives: {edge: south}, troops: tanks"},
              .defenders = {at(70, 58)},
              .terrain = mast + ", {kind: river, path: [[0, 20], [72, 20]], width: 3},"
                                "{kind: bridge, path: [[40, 18], [40, 22]]},"
                                "{kind: hedge, path: [[22, 30], [30, 38]]}",
              .more = blow_it_up});
  bot_plays(s.game, kAttacker);
  CHECK(s.progress().result().winner() == kAttacker);
  CHECK(s.progress().turn() <= 7);
}

TEST_CASE("the bot lifts a charge that has been left unguarded") {
  Skirmish s({.attackers = {at(12, 45.5)},
              .defenders = {at(28, 48)},
              .terrain = mast,
              .more = blow_it_up});
  s.order(kAttacker, "lay_charge { stand: 1 }");
  s.order(kAttacker, move(1, 12, 31), {100, 1});
  bot_plays(s.game, kDefender,
            [&s] { return s.progress().phasing() == kAttacker || !s.table().charge_laid(); });
  CHECK_FALSE(s.table().charge_laid());
  CHECK_FALSE(s.game.over());
}

TEST_CASE("the bot brings a stand on to guard the tower before the enemy can reach it") {
  Skirmish s(
      {.attackers = {at(12, 30)}, .defenders = {hiding}, .terrain = mast, .more = blow_it_up});
  s.end_half();
  bot_plays(s.game, kDefender, [&s] { return s.progress().turn() == 2; });
  REQUIRE(on_table(s.stand(2)));
  CHECK(s.game.table().field().ground.shape(1).range_to(
            Board(s.game.table().open()).base(s.stand(2))) <= 5 * kInch);
}

TEST_CASE("the bot keeps a platoon hidden until the enemy is in range of a house") {
  const auto with_attacker_at = [](double x, double y) {
    Skirmish s({.attackers = {at(x, y, "machine guns")},
                .defenders = {"hidden: yes, troops: machine guns", at(12, 48)},
                .terrain = mast + ", {kind: house, at: [24, 40], size: 4}",
                .more = blow_it_up});
    s.end_half();
    const auto orders =
        bot_plays(s.game, kDefender, [&s] { return s.progress().phasing() == kAttacker; });
    return std::ranges::any_of(
        orders, [](const auto& order) { return order.increments().try_house().house() == 2; });
  };
  CHECK_FALSE(with_attacker_at(70, 2));
  CHECK(with_attacker_at(38, 30));
}

TEST_CASE("the bot fires where its LP will finish a stand off") {
  const bool left = GENERATE(true, false);
  const std::string worn = ", permanent_lp: 24";
  Skirmish s({.attackers = {at(30, 20, "machine guns")},
              .defenders = {at(22, 32) + (left ? worn : ""), at(38, 32) + (left ? "" : worn)}});
  bot_plays(s.game, kAttacker, [&s] { return s.stand(1).has_fired(); });
  CHECK(s.stand(left ? 2 : 3).marked());
}

}  // namespace halfbound::test::ti
