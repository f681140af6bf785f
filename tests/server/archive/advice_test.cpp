#include "server/records/access.hpp"
#include "tests/server/archive/battles.hpp"

namespace halfbound::test {
namespace {

pb::ServerMessage advice_at(Client& reader, const std::string& game, std::size_t index,
                            const std::string& more = "") {
  return reader.ask(fmt::format("ask_advice {{ game_id: '{}' index: {} {} }}", game, index, more));
}

pb::ServerMessage hint_for(Client& player) {
  return player.at_table("ask_hint",
                         fmt::format("prompt_id: {}", player.prompt.value_or(pb::Prompt()).id()));
}

void face_the_expert(Client& player, const std::string& terms = "") {
  const pb::ServerMessage made = player.ask(
      "create_game { scenario: 'duel' sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_EXPERT " +
      terms + " }");
  player.watch(made.game_summary().id(), 1);
}

/// Blue 1 charges, and both sides are then asked for a stake.
void come_to_blows(Pair& pair) {
  pair.attacker.order("charge { company: 1 target: 3 }");
  pair.catch_up();
  if (pair.defender.asked() == "window") pair.defender.order("pass {}");
  pair.catch_up();
  REQUIRE(pair.attacker.asked() == "stake");
}

}  // namespace

TEST_CASE("advice is given at any step of a finished battle, and of no other", "[server]") {
  const auto server = RunningServer::seeded(1, {"--no-rate-limits"});
  Pair pair(server, "duel");
  const std::string game = pair.attacker.game_id;
  come_to_blows(pair);
  const std::size_t melee = pair.attacker.steps.size() - 1;
  CHECK(advice_at(pair.attacker, game, 0).has_refusal());
  pair.attacker.core_order("resign {}");

  const pb::Advice opening = advice_at(pair.defender, game, 0, "side: SIDE_DEFENDER").advice();
  CHECK(opening.side() == kAttacker);
  CHECK(opening.order().has_morale());
  CHECK_FALSE(opening.reason().empty());
  for (const Side side : {kAttacker, kDefender}) {
    const pb::Advice stake =
        advice_at(pair.attacker, game, melee, "eyes: EYES_ATTACKER side: " + pb::Side_Name(side))
            .advice();
    CHECK(stake.side() == side);
    CHECK(stake.order().morale().has_stake());
  }
  const auto steps = static_cast<std::size_t>(review(pair.attacker, game).review().steps_size());
  CHECK_THAT(refusal_in(advice_at(pair.attacker, game, steps - 1)), mentions("over by then"));
  CHECK_THAT(refusal_in(advice_at(pair.attacker, game, steps)), mentions("no such step"));
  CHECK_THAT(refusal_in(advice_at(pair.attacker, game, 0, "side: 7")), mentions("MALFORMED"));
}

TEST_CASE("advice on a stake is the same whatever the enemy has secretly staked", "[server]") {
  std::set<std::string> advised;
  for (const int chips : {1, 3}) {
    const auto server = RunningServer::seeded(1, {"--no-rate-limits"});
    Pair pair(server, "duel");
    const std::string game = pair.attacker.game_id;
    come_to_blows(pair);
    pair.attacker.order(fmt::format("stake {{ chips: {} }}", chips));
    pair.attacker.core_order("resign {}");
    const auto steps = static_cast<std::size_t>(review(pair.defender, game).review().steps_size());
    const pb::Advice advice = advice_at(pair.defender, game, steps - 2).advice();
    CHECK(advice.side() == kDefender);
    CHECK(advice.order().morale().has_stake());
    advised.insert(text_of(advice));
  }
  CHECK(advised.size() == 1);
}

TEST_CASE("a hint answers one's own prompt against the computer, and changes nothing", "[server]") {
  const auto server = RunningServer::seeded(1, {"--no-rate-limits"});
  Client solo(server, server.guest("Solo"));
  face_the_expert(solo, "visibility: VISIBILITY_CLUB");
  CHECK(solo.summary().may_hint());
  CHECK(solo.summary().seats(1).computer() == pb::COMPUTER_LEVEL_EXPERT);
  const std::string of_seat = "ask_hint { game_id: '" + solo.game_id + "' prompt_id: 1 seat: ";
  CHECK_THAT(refusal_in(solo.ask(of_seat + "2 }")), mentions("FORBIDDEN"));
  Client onlooker(server, server.guest("Onlooker"));
  CHECK_FALSE(onlooker.watch(solo.game_id, 0).game().may_hint());
  CHECK_THAT(refusal_in(onlooker.ask(of_seat + "1 }")), mentions("FORBIDDEN"));

  const pb::Advice hint = hint_for(solo).advice();
  CHECK(solo.steps.size() == 1);
  CHECK(solo.ask(solo.order_message(hint.order())).has_accepted());
  CHECK_THAT(refusal_in(solo.ask(of_seat + "1 }")), mentions("STALE"));

  while (!solo.view.progress().has_result() && solo.view.progress().turn() == 1) {
    if (solo.prompt) {
      REQUIRE(solo.ask(solo.order_message(hint_for(solo).advice().order())).has_accepted());
    } else {
      solo.receive();
    }
  }
  solo.core_order("resign {}");
  CHECK_FALSE(solo.summary().may_hint());
  CHECK(hint_for(solo).has_refusal());
  CHECK(text_of(advice_at(solo, solo.game_id, 0).advice()) == text_of(hint));
}

TEST_CASE("there is no hint where a person has, had or may take the other side", "[server]") {
  const auto server = RunningServer::seeded(1, {"--no-rate-limits"});
  const auto is_denied = [](Client& player) {
    CHECK_FALSE(player.summary().may_hint());
    CHECK_THAT(refusal_in(hint_for(player)), mentions("only for battles against the computer"));
  };
  Pair pair(server, "duel");
  const std::string seat = fmt::format("game_id: '{}' seat: 2 ", pair.attacker.game_id);
  const std::string stand_in = "seat_computer { " + seat + "level: COMPUTER_LEVEL_EXPERT }";
  is_denied(pair.attacker);

  REQUIRE(pair.defender.ask(stand_in).has_game_summary());
  is_denied(pair.attacker);

  pair.defender.ask("free_seat { " + seat + "user_id: '" + pair.defender.welcome.user().id() +
                    "' }");
  REQUIRE(pair.attacker.ask(stand_in).has_game_summary());
  REQUIRE_FALSE(pair.attacker.summary().seats(1).has_user());
  is_denied(pair.attacker);
}

TEST_CASE("a game against the computer has no hints in a campaign, or after a person", "[server]") {
  const server::User ann{"ann", "Ann"};
  server::GameRow game;
  game.seats = {{.id = 1, .side = kAttacker, .user = ann},
                {.id = 2, .side = kDefender, .computer = pb::COMPUTER_LEVEL_EASY}};
  game.stints = {{1, kAttacker, ann}, {2, kDefender, {}}};
  REQUIRE(server::plays_only_the_computer(game, ann));
  SECTION("a campaign's battle") { game.campaign_link.campaign = "valley"; }
  SECTION("an imported player's seat") { game.seats[1].label = "Ben"; }
  SECTION("a player whose seat has gone") { game.stints.push_back({4, kDefender, {"", "Ben"}}); }
  SECTION("a seat on each side") {
    game.seats.push_back({.id = 3, .side = kDefender, .user = ann});
  }
  CHECK_FALSE(server::plays_only_the_computer(game, ann));
}

}  // namespace halfbound::test
