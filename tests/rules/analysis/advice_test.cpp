#include "rules/analysis/advice.hpp"

#include "rules/players/line_of_battle.hpp"
#include "rules/players/match.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/registry.hpp"
#include "tests/rules/morale/battle.hpp"
#include "tests/rules/suite/suite.hpp"

namespace halfbound::test {

TEST_CASE("advice is legal and has a reason, all through every battle", "[random]") {
  for (const pb::ScenarioFile& file : suite_scenarios()) {
    INFO(file.scenario().name());
    const RuleSetEntry& rule_set = rule_set_of(file.scenario());
    KeyedDice dice(derived_key(2, 0, "dice"));
    Game game(*rule_set.rules);
    game.begin(file, dice);
    for (int step = 0; step < 150 && !game.over(); ++step) {
      const Side side = game.pending().questions(0).side();
      pb::Command command = players::computer_command(game, side, rule_set.random_player, 1);
      if (step % 6 == 0) {
        const pb::Advice advice = analysis::advise(game, side);
        REQUIRE(advice.reason().ends_with('.'));
        *command.mutable_order() = advice.order();
      }
      game.play(command, dice);
    }
  }
}

TEST_CASE("advice owes nothing to the card that the enemy holds") {
  const auto advice_against = [](int card) {
    const Battle b({.americans = {line(30, 20, 0), line(38, 20, 0)},
                    .british = {line(24, 34, 180, "limbo: 2"), line(36, 34, 180)},
                    .card = card});
    return text_of(analysis::advise(b.game, kAmericans));
  };
  CHECK(advice_against(1) == advice_against(16));
}

TEST_CASE("advice to fire names both companies, and gives the odds") {
  const Battle b({.americans = {line(30, 20, 0)},
                  .british = {column(30, 34, 0, "limbo: 2")},
                  .terrain = "{kind: square, name: Green, at: [30, 20], size: 6}",
                  .victory = "{hold_places: {side: attacker, all_of: Green}}, "
                             "{turn_limit: {turns: 9, winner: defender}}"});
  CHECK_THAT(analysis::advise(b.game, kAmericans).reason(),
             mentions("Have " + b.company(1).name() + " fire on " + b.company(2).name()) &&
                 mentions(std::to_string(b.shot(1, 2).odds().falls_back()) + "% chance") &&
                 mentions("2 men in limbo"));
}

TEST_CASE("a line of battle holds back whoever is ahead of it, and keeps the rearmost in reserve") {
  const Battle b({.americans = {line(20, 20, 0), line(28, 20, 0), line(36, 20, 0), line(28, 16, 0)},
                  .british = {line(28, 50, 180)}});
  const players::Mission mission = bot::mission_for(b.game.table().open(), kAmericans, {});
  const players::LineOfBattle army(mission, {.line = 1, .reserve = 1});
  CHECK(!army.in_reserve(2));
  CHECK(army.in_reserve(4));
  CHECK(army.cost(2, {28 * kInch, 22 * kInch}) == 0);
  CHECK(army.cost(2, {28 * kInch, 32 * kInch}) > 0);
  CHECK(army.cost(4, {28 * kInch, 10 * kInch}) == 0);
  CHECK(army.cost(4, {28 * kInch, 20 * kInch}) > 0);
}

}  // namespace halfbound::test
