#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

constexpr SeatId kChief = 1;
constexpr SeatId kMate = 3;

/// By an attacker's seat. Empty if it was carried out.
std::string as_seat(ScriptedGame& b, SeatId seat, const std::string& text, Rolls d100s = {}) {
  pb::Command command = b.command(kAttacker, "");
  command.mutable_author()->set_seat(seat);
  *command.mutable_order() = parsed<pb::Order>(text);
  try {
    b.play(command, d100s);
  } catch (const Refused& refused) {
    return refused.what();
  }
  return {};
}

std::string morale_order(const std::string& text) { return "morale {" + text + "}"; }

std::vector<SeatId> seats_asked(const ScriptedGame& b) {
  const auto& seats = b.game.pending().questions(0).seats();
  return {seats.begin(), seats.end()};
}

/// The team-mate has company 2.
Battle two_against_one(int card = 0) {
  Battle b({.americans = {line(20, 20, 0), line(30, 20, 0)},
            .british = {line(20, 36, 180, "limbo: 1"), far_british},
            .card = card});
  b.core_order(kAmericans, "hand_over { to_seat: 3 units: 2 }");
  return b;
}

}  // namespace

TEST_CASE("each commander orders her own companies, and the chief alone challenges") {
  Battle b = two_against_one();
  CHECK(seats_asked(b) == std::vector{kChief, kMate});
  const OrdersChoices mates = b.game.prompt(kAmericans, kMate).value().morale().orders();
  CHECK(mates.companies(0).objection() == "A team-mate commands it.");
  CHECK(mates.companies(1).actions_left() == 2);
  CHECK(mates.challenges(0).objection() == "That is for the commander-in-chief.");

  CHECK(as_seat(b, kMate, morale_order(move(1, {{20, 19}}))) == "A team-mate commands it.");
  CHECK(as_seat(b, kChief,
                morale_order(
                    "march { moves { company: 1 facing: 5 } moves { company: 2 facing: 5 } }")) ==
        "A team-mate commands it.");
  CHECK(as_seat(b, kMate, morale_order("challenge { target: 3 }")) ==
        "That is for the commander-in-chief.");
  CHECK(as_seat(b, kMate, "resign {}") == "Only the commander-in-chief may resign.");
  CHECK(as_seat(b, kMate, "hand_over { to_seat: 3 units: 1 }") ==
        "Only the commander-in-chief may hand over a command.");
  CHECK(as_seat(b, kChief, "hand_over { to_seat: 3 units: 3 }") == "Your side has no such unit.");
}

TEST_CASE("whoever starts a unit holds the table until it finishes") {
  Battle b = two_against_one();
  CHECK(as_seat(b, kMate, morale_order(move(2, {{30, 19}}))).empty());
  CHECK(seats_asked(b) == std::vector{kMate});
  CHECK(as_seat(b, kChief, morale_order(move(1, {{20, 19}}))) == "It is a team-mate's decision.");
  CHECK(as_seat(b, kChief, "finish_unit {}") == "It is a team-mate's decision.");
  CHECK(as_seat(b, kMate, "finish_unit {}").empty());
  CHECK(seats_asked(b) == std::vector{kChief});
}

TEST_CASE("a half ends when all its commanders have finished") {
  Battle b = two_against_one();
  const auto prompt = b.game.prompt_id(kAmericans);
  as_seat(b, kChief, morale_order("end_half {}"));
  CHECK(b.told() == "commander_finished");
  CHECK(seats_asked(b) == std::vector{kMate});
  CHECK(b.game.prompt_id(kAmericans) == prompt);

  SECTION("by saying so") { as_seat(b, kMate, morale_order("end_half {}")); }
  SECTION("or by having nothing left") {
    as_seat(b, kMate, morale_order(move(2, {{30, 19}})));
    as_seat(b, kMate, morale_order(move(2, {{30, 18}})));
  }
  CHECK(b.progress().phasing() == kBritish);
  b.order(kBritish, "end_half {}");
  CHECK(seats_asked(b) == std::vector{kChief, kMate});
}

TEST_CASE("the chief holds the card, and a company's own commander answers for it") {
  Battle b = two_against_one(kAuthorsCard);
  as_seat(b, kChief, morale_order("end_half {}"));
  as_seat(b, kMate, morale_order("end_half {}"));
  b.order(kBritish, fire(3, 2));
  CHECK(b.asked() == "attacker: window");
  CHECK(seats_asked(b) == std::vector{kChief});
  as_seat(b, kChief, morale_order("pass {}"), {1});
  CHECK(b.asked() == "attacker: free_shot");
  CHECK(seats_asked(b) == std::vector{kMate});

  SECTION("a command can change hands in the middle of a question") {
    as_seat(b, kChief, "hand_over { to_seat: 1 units: 2 }");
    CHECK(b.asked() == "attacker: free_shot");
    CHECK(seats_asked(b) == std::vector{kChief});
  }
  SECTION("the old chief keeps her own companies") {
    as_seat(b, kChief, "hand_over { to_seat: 3 chief: true }");
    CHECK(chief_of(b.game.view(kNobody), kAmericans) == kMate);
    CHECK(commander_of(b.game.view(kNobody), kAmericans, 1) == kChief);
  }
}

TEST_CASE("a team-mate's question interrupts the commander who holds the table") {
  Battle b = two_against_one(kAuthorsCard);
  as_seat(b, kChief, morale_order(move(1, {{20, 21}})));
  const pb::Question window = b.game.pending().questions(0);
  CHECK(interrupts(b.game.table(), window, 2));
  b.order(kBritish, react("FORCE_CHECK", 2), {1, 61});
  REQUIRE(b.asked() == "attacker: advance");
  CHECK(interrupts(b.game.table(), b.game.pending().questions(0), kMate));
  as_seat(b, kMate, morale_order("advance {}"));
  CHECK_FALSE(interrupts(b.game.table(), b.game.pending().questions(0), kChief));
}

}  // namespace halfbound::test
