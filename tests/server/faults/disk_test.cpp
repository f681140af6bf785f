#include "persistence/database.hpp"
#include "tests/server/faults/diehards.hpp"

namespace halfbound::test {

TEST_CASE("while the disk fails, orders are refused as retryable, and then play resumes",
          "[server]") {
  const std::string fault = GENERATE("full", "write", "sync");
  const Scratch scratch;
  auto server = RunningServer::seeded(1, {"--no-rate-limits", "--disk", scratch / "disk"});
  Diehards players(server, "germantown", 3);
  Pair pair(server, "duel");
  for (const bool crash : {false, true}) {
    players.await(players.counts().accepted, 20);
    std::ignore = scratch.write("disk", fault);
    Client& asked = crash ? pair.defender : pair.attacker;
    const pb::ClientMessage order = asked.order_message("end_half {}");
    const std::size_t steps = asked.steps.size();
    CHECK_THAT(refusal_in(asked.ask(order)), mentions("RETRY"));
    CHECK(server.api("POST", "guests", R"({"name": "Late"})").status == 503);
    players.await(players.counts().told_to_retry, 6);
    pair.catch_up();
    CHECK(pair.attacker.steps.size() == steps);
    INFO("a game can still be read");
    CHECK(asked.watch(asked.game_id, asked.seat).has_prompt());

    if (crash) server.kill();
    std::ignore = scratch.write("disk", "");
    if (crash) {
      server.start();
      players.follow(server);
      pair.attacker.reconnect(server);
      pair.defender.reconnect(server);
    }
    CHECK(asked.ask(order).accepted().step() == steps + 1);
    pair.catch_up();
    CHECK(pair.attacker.steps.size() == steps + 1);
  }
  players.await(players.counts().accepted, 20);
  players.stop_and_check(server);
}

TEST_CASE("while another program locks the database, orders are refused as retryable", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair(server, "duel");
  const pb::ClientMessage order = pair.attacker.order_message("end_half {}");
  persistence::Database other(server.database(), persistence::Database::Access::kWrite);
  other.transact([&] {
    CHECK_THAT(refusal_in(pair.attacker.ask(order)), mentions("RETRY"));
    CHECK(pair.attacker.watch(pair.attacker.game_id, 1).steps_size() == 1);
  });
  CHECK(text_of(pair.attacker.ask(order).accepted()) == "order_id: \"order-1\" step: 2");
  pair.catch_up();
  CHECK(pair.defender.asked() == "orders");
}

TEST_CASE("an order that is waiting for its commit shows in nobody's prompt", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair(server, "duel");
  persistence::Database other(server.database(), persistence::Database::Access::kWrite);
  other.transact([&] {
    pair.attacker.socket->send(pair.attacker.order_message("end_half {}").SerializeAsString(),
                               false);
    // The order waits two seconds for the lock, so some of these come in the meantime.
    for (int look = 0; look < 5; ++look)
      CHECK_FALSE(pair.defender.watch(pair.defender.game_id, 2).has_prompt());
    while (!pair.attacker.receive().has_refusal()) {
    }
  });
  CHECK(pair.attacker.watch(pair.attacker.game_id, 1).has_prompt());
}

}  // namespace halfbound::test
