#include <set>

#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position a_charge_apart(int card = 0) {
  return {
      .americans = {line(20, 20, 0), far_american}, .british = {line(20, 26, 180)}, .card = card};
}

}  // namespace

TEST_CASE(
    "M25: at full strength British, Americans, Tories, militia and cavalry have 9, 6, 4, 3 and 9 "
    "chips") {
  const auto [troops, chips] = GENERATE(table<std::string, int>({{"british regulars", 9},
                                                                 {"american regulars", 6},
                                                                 {"tories", 4},
                                                                 {"militia", 3},
                                                                 {"cavalry", 9}}));
  Battle b({.americans = {line(20, 20, 0, "troops: " + troops)}, .british = {line(20, 25, 180)}});
  b.order(kAmericans, charge(1, 2));
  CHECK(b.choices(kAmericans).stake().chips() == chips);
}

TEST_CASE("M24: a charge is one straight move to contact") {
  const auto refusal = [](const std::vector<std::string>& americans,
                          const std::vector<std::string>& british,
                          const std::string& terrain = "") {
    return Battle({.americans = americans, .british = british, .terrain = terrain})
        .refusal(kAmericans, charge(1, static_cast<int>(americans.size()) + 1));
  };
  CHECK_THAT(refusal({line(20, 20, 0)}, {line(20, 26.02, 180)}), mentions("Too far"));
  CHECK_THAT(
      refusal({line(20, 20, 0)}, {line(20, 25, 180)}, "{kind: wood, at: [20, 23], size: [20, 2]}"),
      mentions("Too far"));
  CHECK_THAT(refusal({line(20, 20, 180)}, {line(20, 25, 180)}), mentions("at most 90°"));
  CHECK(refusal({line(20, 20, 0)}, {line(20, 25, 180), line(20, 22, 180)}) == "C3 is in the way.");
  CHECK(refusal({line(20, 20, 0), line(20, 23.9, 0)}, {line(20, 25, 180)}) ==
        "It would end on top of C2.");

  Battle b({.americans = {column(20, 20, 180)}, .british = {line(27, 23, 180)}});
  b.order(kAmericans, charge(1, 2));
  CHECK(b.where(1) == "23, 23 facing 45 in column");
}

TEST_CASE("M24: a charge at the very limit of a move is offered if it would be accepted") {
  const auto [charger, y] =
      GENERATE(table<std::string, double>({{column(20, 20, 0), 29}, {line(20, 20, 0), 26}}));
  std::set<bool> outcomes;
  for (int aside = 70; aside < 100; ++aside) {
    const Battle b({.americans = {charger},
                    .british = {line(20 + (aside / 20.0), y, 180)},
                    .terrain = "{kind: road, path: [[20, 0], [20, 60]], width: 4}"});
    const Choices choices = b.choices(kAmericans);
    const auto& actions = choices.orders().companies(0).actions();
    const bool offered =
        !std::ranges::find(actions, ACTION_CHARGE, &ActionChoice::action)->targets().empty();
    INFO(aside);
    CHECK(offered == b.preview("charge { company: 1 target: 2 }").charge().objection().empty());
    outcomes.insert(offered);
  }
  CHECK(outcomes.size() == 2);
}

TEST_CASE("M20: a charge's window opens when the charger is an inch short") {
  Battle b(a_charge_apart(kAuthorsCard));
  b.order(kAmericans, charge(1, 3));
  CHECK(b.asked() == "defender: window");
  CHECK(b.where(1) == "20, 25 facing 0 in line");
  b.order(kBritish, "pass {}");
  CHECK(b.where(1) == "20, 26 facing 0 in line");
  CHECK(b.asked() == "attacker: stake, defender: stake");
}

TEST_CASE("M22: a charger whose target has run loses that action, and keeps the other") {
  Battle b(a_charge_apart(kAuthorsCard));
  b.order(kAmericans, charge(1, 3));
  b.order(kBritish, react("FIRE", 3), {1, 1});
  b.order(kAmericans, "free_shot { fire: true }", {100});
  CHECK_THAT(b.event("action_lost").morale().action_lost().reason(), mentions("Too far"));
  CHECK(b.choices(kAmericans).orders().companies(0).actions_left() == 1);
}

TEST_CASE("M26: 3 chips and 41 beat 1 chip and 60, and both stakes are gone") {
  Battle b(a_charge_apart());
  b.order(kAmericans, charge(1, 3));
  CHECK(b.refusal(kAmericans, stake(7)) == "You can stake from 0 to 6 chips.");
  CHECK_THAT(b.refusal(kAmericans, stake(-1)), mentions("from 0"));
  b.order(kAmericans, stake(3));
  CHECK(b.told(kBritish) == "staked");
  CHECK(b.game.view(kAmericans).morale().melee().charger().stake() == 3);
  CHECK_FALSE(b.game.view(kBritish).morale().melee().charger().has_stake());
  b.order(kBritish, stake(1), {41, 60});
  CHECK(text_of(b.event("round_fought").morale().round_fought()) ==
        "round: 1 charger { company: 1 stake: 3 rolls: 41 total: 71 } "
        "charged { company: 3 stake: 1 rolls: 60 total: 70 } winner: 1");
  CHECK(b.choices(kAmericans).stake().chips() == 3);
  CHECK(b.choices(kBritish).stake().chips() == 8);
}

TEST_CASE("M26: a tie is rolled again with the same stakes") {
  Battle b(a_charge_apart());
  b.order(kAmericans, charge(1, 3));
  b.order(kBritish, stake(1));
  b.order(kAmericans, stake(2), {40, 50, 10, 21});
  CHECK(text_of(b.event("round_fought").morale().round_fought().charged()) ==
        "company: 3 stake: 1 rolls: 50 rolls: 21 total: 31");
  CHECK(b.table().melee().charged().wins() == 1);
  CHECK(b.table().melee().charged().chips() == 8);
}

TEST_CASE("M26 and M27: two wins take it, the loser falls back, and the charger's turn is over") {
  Battle b(a_charge_apart());
  b.order(kAmericans, charge(1, 3));
  b.order(kAmericans, stake(6));
  b.order(kBritish, stake(0), {50, 50});
  INFO("a side with no chips is not asked");
  REQUIRE(b.asked() == "defender: stake");
  b.order(kBritish, stake(9), {50, 50, 90, 10});
  CHECK(b.told() == "staked round_fought round_fought melee_ended men_lost moved unit_finished");
  CHECK(b.where(1) == "20, 26 facing 0 in line");
  CHECK(b.where(3) == "20, 38 facing 0 in column");
  CHECK(b.company(3).men() == 7);
  CHECK(b.company(1).men() == 6);
  CHECK(b.company(1).finished());
}

TEST_CASE("a melee wakes the camp once it has ended") {
  Battle b({.americans = {line(20, 20, 0), far_american},
            .british = {column(20, 25, 180, "asleep: yes")},
            .settings = "melee_wins: 1"});
  b.order(kAmericans, charge(1, 3));
  b.order(kAmericans, stake(0));
  CHECK(b.company(3).asleep());
  b.order(kBritish, stake(0), {1, 100});
  CHECK_FALSE(b.company(3).asleep());
}

}  // namespace halfbound::test
