#include "rules/core/victory.hpp"

#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position before_the_square(const std::vector<std::string>& british = {far_british}) {
  return {.americans = {line(20, 16, 0), line(40, 16, 0)},
          .british = british,
          .terrain =
              "{kind: square, name: Square, at: [20, 21], size: 6}, {kind: square, name: Green, "
              "at: [40, 21], size: 6},"
              "{kind: house, name: Mill, at: [60, 21], size: 4}",
          .victory =
              "{hold_places: {side: attacker, all_of: Square, any_of: [Green, Mill]}},"
              "{turn_limit: {turns: 2, winner: defender}}"};
}

}  // namespace

TEST_CASE(
    "a place goes to a side that is alone in it, by its middle, as a half ends, and stays so") {
  Battle b(before_the_square());
  b.order(kAmericans, move(1, {{20, 18.6}}));
  b.order(kAmericans, move(2, {{40, 18.4}}));
  CHECK(holder_of(b.progress(), 1) == kBritish);
  b.skip_to(kAmericans);
  CHECK(holder_of(b.progress(), 1) == kAmericans);
  CHECK(holder_of(b.progress(), 2) == kBritish);
  b.order(kAmericans, move(1, {{20, 14}}));
  b.skip_to(kBritish);
  CHECK(holder_of(b.progress(), 1) == kAmericans);
}

TEST_CASE("an enemy in a place keeps it from being taken, unless it is a rally point") {
  const int limbo = GENERATE(7, 8);
  Battle b(before_the_square({line(20, 23, 180, "limbo: " + std::to_string(limbo)), far_british}));
  b.order(kAmericans, move(1, {{20, 20}}));
  b.skip_to(kBritish);
  CHECK(holder_of(b.progress(), 1) == (limbo == 8 ? kAmericans : kBritish));
}

TEST_CASE("places win at the end of a turn, even the last") {
  Battle b(before_the_square());
  b.order(kAmericans, move(1, {{20, 21}}));
  b.skip_to(kAmericans);
  REQUIRE_FALSE(b.game.over());
  b.order(kAmericans, move(2, {{40, 21}}));
  b.skip_to(kBritish);
  REQUIRE_FALSE(b.game.over());
  b.order(kBritish, "end_half {}");
  const pb::GameEnded ended = b.event("game_ended").game_ended();
  CHECK(text_of(ended.result()) == "winner: SIDE_ATTACKER cause: CAUSE_PLACES_HELD");
  CHECK(ended.units().morale().companies_size() == 3);
  CHECK(b.asked() == "nobody");
  CHECK(b.refusal(kAmericans, "end_half {}") == "The battle is over.");
}

TEST_CASE("a side that has lost half its companies, rounded up, loses at once; limbo is no loss") {
  Battle b({.americans = {far_american},
            .british = {line(20, 50, 180, "limbo: 8"), line(40, 50, 180, "limbo: 8"),
                        arriving(5, 30, 60)},
            .victory = "{break_point: {lost: 50%}}, {turn_limit: {turns: 9, winner: draw}}"});
  b.order(kAmericans, "challenge { target: 2 }", {1});
  REQUIRE_FALSE(b.game.over());
  b.order(kAmericans, "challenge { target: 3 }", {1});
  CHECK(text_of(b.progress().result()) == "winner: SIDE_ATTACKER cause: CAUSE_BREAK_POINT");
}

}  // namespace halfbound::test
