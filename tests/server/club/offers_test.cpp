#include "halfbound/v1/record.pb.h"
#include "persistence/file.hpp"
#include "persistence/steps.hpp"
#include "tests/server/club/table.hpp"

namespace halfbound::test {
namespace {

std::string undo_last(const Client& client) {
  return fmt::format("undo {{ step: {} }}", client.undo.value().step());
}

pb::ServerMessage reply_to_offer(Client& client, const pb::Offer& offer, bool accept) {
  return client.at_table("answer_offer",
                         fmt::format("offer {{ {} }} accept: {}", text_of(offer), accept));
}

pb::Offer offer_of(Client& client, const std::string& kind) {
  const pb::ServerMessage reply = client.at_table(
      "make_offer",
      fmt::format("kind: OFFER_KIND_{} to_step: {}", kind, client.undo.value().step()));
  REQUIRE(reply.game_summary().offers_size() == 1);
  return reply.game_summary().offers(0);
}

}  // namespace

TEST_CASE("an undo is a step that acts once, and holds through a restart", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  CHECK(refusal_in(pair.attacker.core_order("undo {}")) ==
        "ILLEGAL: You have no order to take back.");
  pair.attacker.order(step_to(19));
  const std::string moved_once = text_of(pair.attacker.view);
  pair.attacker.order(step_to(18));
  const std::string second = undo_last(pair.attacker);
  const pb::ClientMessage undo = pair.attacker.order_message(parsed<pb::Order>(second));
  CHECK(pair.attacker.ask(undo).accepted().step() == 4);
  CHECK(text_of(pair.attacker.view) == moved_once);
  CHECK(refusal_in(pair.attacker.core_order(second)) ==
        "STALE: That is no longer your last order.");

  server.kill();
  server.start();
  pair.attacker.reconnect(server);
  CHECK(pair.attacker.ask(undo).accepted().repeat());
  CHECK(text_of(pair.attacker.view) == moved_once);
  CHECK(pair.attacker.steps.size() == 4);
  CHECK(pair.attacker.core_order(undo_last(pair.attacker)).has_accepted());
  CHECK_FALSE(pair.attacker.undo.has_value());
}

TEST_CASE("past a die, an undo needs consent, and the dice are not used again", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  pair.defender.at_table(
      "set_orders",
      "orders { manner: MANNER_FOLLOW list { morale { free_shot: FREE_SHOT_HABIT_NEVER } } }");
  const std::string before = text_of(pair.attacker.view);
  pair.attacker.order("fire { company: 1 target: 3 }");
  CHECK(refusal_in(pair.attacker.core_order(undo_last(pair.attacker))) ==
        "ILLEGAL: A die has been rolled, or a card drawn. Ask for your opponent's consent.");

  pb::Offer offer = offer_of(pair.attacker, "UNDO");
  CHECK(reply_to_offer(pair.defender, offer, false).game_summary().offers().empty());
  CHECK(refusal_in(reply_to_offer(pair.defender, offer, true)) ==
        "STALE: That offer no longer stands.");
  offer = offer_of(pair.attacker, "UNDO");
  CHECK_THAT(refusal_in(reply_to_offer(pair.attacker, offer, true)), mentions("FORBIDDEN"));
  reply_to_offer(pair.defender, offer, true);
  pair.catch_up();
  CHECK(text_of(pair.attacker.view) == before);
  CHECK(pair.defender.steps.back().events(0).rewound().by_consent());

  pair.attacker.order("fire { company: 1 target: 3 }");
  persistence::Database database = persistence::open_to_read(server.database());
  std::vector<std::uint64_t> counters;
  for (const std::string& payload : persistence::read_steps(database, pair.attacker.game_id)) {
    pb::Step step;
    REQUIRE(step.ParseFromString(payload));
    for (const auto& recorded : step.events()) {
      for (const pb::Draw& draw : recorded.draws()) counters.push_back(draw.counter());
    }
  }
  CHECK(counters == std::vector<std::uint64_t>{0, 1});
}

TEST_CASE("a request to undo lapses when play moves on, but an offer of a draw stands",
          "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  pair.attacker.order(step_to(19));
  offer_of(pair.attacker, "UNDO");
  pair.attacker.order(step_to(18));
  const pb::Offer draw = offer_of(pair.attacker, "DRAW");
  pair.attacker.order("end_half {}");
  CHECK(text_of(reply_to_offer(pair.defender, draw, true).game_summary().standing().result()) ==
        "cause: CAUSE_AGREEMENT");
}

TEST_CASE("asking the computer twice for one undo takes back one order", "[server]") {
  const auto server = RunningServer::seeded();
  Client solo(server, server.guest("Solo"));
  solo.watch(
      solo.ask(
              "create_game { scenario: 'duel' sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_FULL " +
              no_deck + "}")
          .game_summary()
          .id(),
      0);
  solo.order(step_to(19));
  solo.order(step_to(18));
  CHECK(solo.at_table("make_offer", "kind: OFFER_KIND_UNDO to_step: 2").has_game_summary());
  CHECK_THAT(refusal_in(solo.at_table("make_offer", "kind: OFFER_KIND_UNDO to_step: 2")),
             mentions("STALE"));
}

TEST_CASE("a secret roll cannot be taken back, even by consent", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair(server, "radio-tower", Encoding::kBinary, "house_rules { name: 'house_chance' }");
  Client& defender = pair.defender;
  pair.attacker.core_order("increments { end_half {} }");
  REQUIRE(defender.core_order("increments { move { stand: 14 path { x: 3000 y: 400 } } }")
              .has_accepted());
  const pb::Offer offer = offer_of(defender, "UNDO");
  const auto house = defender.prompt.value().increments().stands(0).actions(1).targets(0);
  REQUIRE(
      defender
          .core_order(fmt::format("increments {{ try_house {{ stand: 13 house: {} }} }}", house))
          .has_accepted());
  CHECK_FALSE(defender.undo.has_value());
  CHECK(refusal_in(reply_to_offer(pair.attacker, offer, true)) ==
        "STALE: That offer no longer stands.");
}

TEST_CASE("the computer lets its opponent take anything back, but agrees to no draw", "[server]") {
  const auto server = RunningServer::seeded();
  Client solo(server, server.guest("Solo"));
  solo.watch(
      solo.ask(
              "create_game { scenario: 'duel' sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_FULL }")
          .game_summary()
          .id(),
      0);
  const std::string before = text_of(solo.view);
  solo.order("fire { company: 1 target: 3 }");
  receive_until(solo, [&] { return solo.prompt.has_value(); });
  const std::string again =
      fmt::format("kind: OFFER_KIND_UNDO to_step: {}", solo.undo.value().step());
  CHECK(solo.at_table("make_offer", again).game_summary().offers().empty());
  CHECK(text_of(solo.view) == before);
  CHECK(refusal_in(solo.at_table("make_offer", "kind: OFFER_KIND_DRAW")) ==
        "ILLEGAL: The computer would rather fight on.");
}

}  // namespace halfbound::test
