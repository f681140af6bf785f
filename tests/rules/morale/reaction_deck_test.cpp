#include "rules/morale/reaction_deck.hpp"

#include <set>

#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position two_on_two() {
  return {.americans = {line(20, 20, 0), line(30, 20, 0), far_american},
          .british = {line(20, 30, 180), line(30, 30, 180)},
          .card = kAuthorsCard};
}

std::string fire_option(const Battle& b, Side viewer) {
  return text_of(option_on(b.game.view(viewer).morale().card(), OPTION_FIRE));
}

}  // namespace

TEST_CASE("M23: the deck is sixteen different cards, the author's among them") {
  const Battle b(two_on_two());
  std::set<std::array<int, 4>> dealt;
  for (int number = 1; number <= 16; ++number) {
    const Card card = printed_card(b.file.scenario().morale().settings(), number);
    dealt.insert({card.options(0).printed(), card.options(1).printed(), card.options(2).printed(),
                  card.options(3).printed()});
  }
  std::set<std::array<int, 4>> expected;
  for (const int i : {0, 10, 20, 30}) {
    for (const int j : {0, 10, 20, 30}) expected.insert({50 + i, 40 + j, 80 - i, 60 - j});
  }
  CHECK(dealt == expected);
  CHECK(b.game.view(kBritish).morale().card().options(0).printed() == 70);
  CHECK(b.game.view(kBritish).morale().card().options(1).printed() == 60);
}

TEST_CASE("M18: the non-phasing side draws; no card comes twice until the deck is shuffled") {
  Battle b(two_on_two());
  std::set<int> seen;
  for (int half = 0; half < 16; ++half) {
    const Side phasing = b.progress().phasing();
    REQUIRE(b.table().card().holder() == enemy_of(phasing));
    b.order(phasing, "end_half {}");
    seen.insert(b.event("card_given_up").morale().card_given_up().number());
    CHECK(b.events("deck_shuffled").size() == (half == 15 ? 1 : 0));
  }
  CHECK(seen.size() == 16);
}

TEST_CASE(
    "M18: the other side learns an option when it is tried, and the card when it is given up") {
  Battle b(two_on_two());
  CHECK(b.told(kAmericans) == "game_began half_began card_drawn");
  CHECK(b.told(kBritish) == "game_began half_began card_drawn card_read");
  CHECK(fire_option(b, kAmericans) == "option: OPTION_FIRE");
  b.order(kAmericans, move(1, {{20, 21}}));
  b.order(kBritish, react("FIRE", 4), {100});
  CHECK(fire_option(b, kAmericans) == "option: OPTION_FIRE printed: 70 chance: 70");
  CHECK_FALSE(b.game.view(kAmericans).morale().card().options(1).has_printed());
  b.order(kAmericans, "end_half {}");
  CHECK(b.event("card_given_up").morale().card_given_up().card().options(1).printed() == 60);
}

TEST_CASE("M19: Fire at 70 succeeds twice, and goes to 60 and then 50") {
  Battle b(two_on_two());
  b.order(kAmericans, move(1, {{20, 21}}));
  b.order(kBritish, react("FIRE", 4), {70, 100});
  CHECK(fire_option(b, kBritish) == "option: OPTION_FIRE printed: 70 chance: 60 ticks: 1");
  b.order(kAmericans, move(2, {{30, 21}}));
  b.order(kBritish, react("FIRE", 5), {60, 100});
  CHECK(fire_option(b, kBritish) == "option: OPTION_FIRE printed: 70 chance: 50 ticks: 2");
}

TEST_CASE("M19: Fire at 70 fails on 71, stays at 70, and gets no second try in that window") {
  Battle b(two_on_two());
  b.order(kAmericans, move(1, {{20, 21}}));
  b.order(kBritish, react("FIRE", 4), {71});
  CHECK(fire_option(b, kBritish) == "option: OPTION_FIRE printed: 70 chance: 70");
  CHECK(b.refusal(kBritish, react("FIRE", 5)) == "It is the other side's decision.");
  b.order(kAmericans, move(1, {{20, 22}}));
  b.order(kBritish, react("FIRE", 4), {70, 100});
}

}  // namespace halfbound::test
