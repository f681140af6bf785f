#include "tests/server/club/table.hpp"

namespace halfbound::test {

TEST_CASE("orders answer at once for a player who is away, and her log says why", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server);
  SECTION("with no socket on the game") { leave_table(pair.defender); }
  SECTION("with a tab that is hidden") {
    pair.defender.ask(fmt::format("attend {{ game_id: '{}' away: true }}", pair.defender.game_id));
  }
  SECTION("or who has said to follow them") {
    pair.defender.at_table("set_orders", "orders { manner: MANNER_FOLLOW }");
  }
  pair.attacker.order(step_to(19));
  CHECK(pair.attacker.prompt.has_value());
  CHECK_THAT(pair.attacker.heard(), !mentions("written"));
  CHECK_THAT(text_of(pair.defender.watch(pair.attacker.game_id, 2)),
             mentions("why: \"Blue 1 moved, and"));
}

TEST_CASE("a player at the table is asked for her seconds, through a restart too", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server);
  pair.defender.at_table("set_orders", "orders { seconds: 40 }");
  pair.attacker.order(step_to(19));
  pair.catch_up();
  REQUIRE(pair.defender.asked() == "window");
  CHECK(pair.defender.answer_by_ms - pair.defender.welcome.now_ms() == Approx(40'000).margin(3000));
  CHECK(pair.attacker.answer_by_ms == 0);

  server.kill();
  server.skip(1h);
  server.start();
  pair.attacker.reconnect(server);
  pair.defender.reconnect(server);
  CHECK(pair.defender.asked() == "window");
  server.skip(41s);
  receive_until(pair.attacker, [&] { return pair.attacker.prompt.has_value(); });
  CHECK(pair.defender.heard() == "written_order_followed passed");

  // Having let one go by, she is not waited for again until she stirs.
  pair.attacker.order(step_to(18));
  CHECK(pair.attacker.asked() == "orders");
  pair.defender.ask(fmt::format("attend {{ game_id: '{}' }}", pair.defender.game_id));
  pair.attacker.order("move { company: 2 path { x: 3000 y: 1600 } }");
  CHECK(pair.attacker.asked() == "nothing");
}

TEST_CASE("after a restart, whoever was at the table has time to come back", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server);
  pair.defender.at_table("set_orders", "orders { seconds: 40 }");
  server.kill();
  server.start();
  pair.attacker.reconnect(server);
  SECTION("so the first one back does not play against her orders") {
    pair.attacker.order(step_to(19));
    pair.defender.reconnect(server);
    CHECK(pair.defender.asked() == "window");
  }
  SECTION("but not for long") {
    server.skip(21s);
    pair.attacker.order(step_to(19));
    CHECK(pair.attacker.asked() == "orders");
  }
}

TEST_CASE("a player whose line is cut has time to come back", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server);
  pair.defender.at_table("set_orders", "orders { seconds: 40 }");
  pair.catch_up();
  const auto cut_her_line = [&] {
    pair.defender.socket.reset();
    REQUIRE(pair.attacker.receive().has_presence());
  };
  SECTION("so her reaction is still her own") {
    cut_her_line();
    pair.attacker.order(step_to(19));
    pair.defender.reconnect(server);
    CHECK(pair.defender.asked() == "window");
  }
  SECTION("but not for long") {
    cut_her_line();
    server.skip(21s);
    pair.attacker.order(step_to(19));
    CHECK(pair.attacker.asked() == "orders");
  }
  SECTION("nor if she was away before") {
    pair.defender.ask(fmt::format("attend {{ game_id: '{}' away: true }}", pair.defender.game_id));
    pair.catch_up();
    cut_her_line();
    pair.attacker.order(step_to(19));
    CHECK(pair.attacker.asked() == "orders");
  }
  SECTION("nor once she has come back and left") {
    cut_her_line();
    pair.defender.reconnect(server);
    leave_table(pair.defender);
    pair.attacker.order(step_to(19));
    CHECK(pair.attacker.asked() == "orders");
  }
  SECTION("nor if it was she who closed it") {
    pair.defender.socket->close();
    cut_her_line();
    pair.attacker.order(step_to(19));
    CHECK(pair.attacker.asked() == "orders");
  }
}

TEST_CASE("a player who says to ask her is waited for, until she says otherwise", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server);
  pair.attacker.catch_up();
  pair.attacker.pushes.clear();
  pair.defender.at_table("set_orders", "orders { manner: MANNER_ASK }");
  pair.attacker.catch_up();
  CHECK(pair.attacker.pushes.empty());

  leave_table(pair.defender);
  pair.attacker.order(step_to(19));
  server.skip(24h);
  CHECK(pair.defender.watch(pair.attacker.game_id, 2).orders().manner() == pb::MANNER_ASK);
  CHECK(pair.defender.asked() == "window");
  CHECK(pair.defender.answer_by_ms == 0);
  pair.defender.at_table("set_orders",
                         "orders { manner: MANNER_FOLLOW list { morale { let_pass {} } } }");
  CHECK(pair.defender.heard() == "written_order_followed passed");
}

TEST_CASE("orders that will not do are refused with the cause, and the old ones stand",
          "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server);
  const auto refusal = [&](const std::string& orders) {
    return refusal_in(pair.defender.at_table("set_orders", "orders {" + orders + "}"));
  };
  CHECK(refusal("seconds: 4") == "MALFORMED: You may be asked for 5 to 600 seconds.");
  CHECK(refusal("list { morale { let_pass {} } } list { morale { company: 1 let_pass {} } }") ==
        "MALFORMED: Order 2: It names a company that is not on your side.");
  std::string many;
  for (int i = 0; i < 21; ++i) many += "list { morale { let_pass {} } }";
  CHECK(refusal(many) == "MALFORMED: You may have 20 standing orders.");
  const pb::Watching watching = pair.defender.watch(pair.defender.game_id, 2);
  CHECK(watching.orders().list_size() == watching.presets(0).list_size());
}

}  // namespace halfbound::test
