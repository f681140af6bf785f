#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "persistence/file.hpp"
#include "persistence/steps.hpp"
#include "tests/server/client.hpp"

namespace halfbound::test {
namespace {

pb::GameSummary against_the_computer(Client& client, const std::string& scenario, Side side,
                                     const std::string& level = "FULL") {
  const pb::ServerMessage reply = client.ask(
      fmt::format("create_game {{ scenario: '{}' sides: {} computer: COMPUTER_LEVEL_{} }}",
                  scenario, pb::Side_Name(side), level));
  REQUIRE(refusal_in(reply) == "not refused");
  return reply.game_summary();
}

pb::ServerMessage seat_computer(Client& client, const std::string& game, int seat,
                                const std::string& level) {
  return client.ask(fmt::format(
      "seat_computer {{ game_id: '{}' seat: {} level: COMPUTER_LEVEL_{} }}", game, seat, level));
}

/// False once the game is over.
bool wait_to_be_asked(Client& client) {
  while (!client.prompt && !client.view.progress().has_result()) client.receive();
  return client.prompt.has_value();
}

void play_to_the_end(Client& client) {
  while (wait_to_be_asked(client)) client.order_at_random();
}

std::vector<pb::Step> stored_steps(const RunningServer& server, const std::string& game) {
  persistence::Database database = persistence::open_to_read(server.database());
  std::vector<pb::Step> steps;
  for (const std::string& payload : persistence::read_steps(database, game))
    REQUIRE(steps.emplace_back().ParseFromString(payload));
  return steps;
}

/// The server learns of it a moment after the socket closes.
pb::ServerMessage once_she_has_gone(const std::function<pb::ServerMessage()>& ask) {
  for (int tries = 0;; ++tries) {
    pb::ServerMessage reply = ask();
    if (!refusal_in(reply).ends_with("is at the table.") || tries == 500) return reply;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace

TEST_CASE("the computer takes either seat, and its steps are recorded as its own", "[server]") {
  const auto server = RunningServer::seeded();
  Client client(server, server.guest("Solo"));
  const Side side = GENERATE(kAttacker, kDefender);
  const pb::GameSummary game = against_the_computer(client, "duel", side, "EASY");
  const pb::Seat& theirs = game.seats(side == kAttacker ? 1 : 0);
  CHECK(game.status() == pb::GAME_STATUS_PLAYING);
  CHECK(theirs.computer() == pb::COMPUTER_LEVEL_EASY);
  CHECK(theirs.invitation_url().empty());
  CHECK_THAT(refusal_in(client.ask(
                 fmt::format("watch {{ game_id: '{}' seat: {} }}", game.id(), theirs.id()))),
             mentions("FORBIDDEN"));

  client.watch(game.id(), 0);
  play_to_the_end(client);
  std::map<pb::AuthorKind, std::set<std::uint32_t>> seats;
  for (const pb::Step& step : stored_steps(server, game.id())) {
    if (step.has_command())
      seats[step.command().author().kind()].insert(step.command().author().seat());
  }
  CHECK(seats == decltype(seats){{pb::AUTHOR_KIND_SEAT, {client.seat}},
                                 {pb::AUTHOR_KIND_COMPUTER, {theirs.id()}}});
}

TEST_CASE("a game against the computer must leave it a side, at a level that it has", "[server]") {
  const auto server = RunningServer::seeded();
  Client client(server, server.guest("Solo"));
  CHECK(
      refusal_in(client.ask("create_game { scenario: 'duel' sides: [SIDE_ATTACKER, SIDE_DEFENDER] "
                            "computer: COMPUTER_LEVEL_FULL }")) ==
      "MALFORMED: Leave a side for the computer to play.");
  CHECK(
      refusal_in(client.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER computer: 7 }")) ==
      "MALFORMED: The computer's level is EASY, FULL or EXPERT.");
  const pb::GameSummary game = against_the_computer(client, "duel", kAttacker);
  CHECK(refusal_in(seat_computer(client, game.id(), 2, "UNSPECIFIED")) ==
        "ILLEGAL: Nobody else has that seat.");
  CHECK(refusal_in(seat_computer(client, game.id(), 3, "EASY")) ==
        "NOT_FOUND: There is no such seat.");
  Client stranger(server, server.guest("Stranger"));
  CHECK_THAT(refusal_in(seat_computer(stranger, game.id(), 1, "EASY")), mentions("FORBIDDEN"));
}

TEST_CASE("the computer carries on after the server is killed, with nobody watching", "[server]") {
  auto server = RunningServer::real();
  Client client(server, server.guest("Solo"));
  // Watched, it pauses between its steps, so it is killed in the middle of its half.
  const pb::GameSummary game = against_the_computer(client, "germantown", kAttacker);
  client.watch(game.id(), 1);
  seat_computer(client, game.id(), 1, "FULL");
  while (client.steps.size() < 2) client.receive();
  server.kill();
  const std::size_t before = stored_steps(server, game.id()).size();

  server.start();
  for (int tries = 0; stored_steps(server, game.id()).size() < before + 10; ++tries) {
    REQUIRE(tries < 3000);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

TEST_CASE("a player hands her seat to the computer, and takes it back", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair(server, "duel");
  const std::string game = pair.attacker.game_id;
  CHECK(seat_computer(pair.defender, game, 2, "EASY").game_summary().seats(1).computer() ==
        pb::COMPUTER_LEVEL_EASY);
  pair.attacker.catch_up();
  CHECK(pair.attacker.pushes.back().game_summary().seats(1).computer() == pb::COMPUTER_LEVEL_EASY);
  CHECK_THAT(refusal_in(pair.defender.ask(pair.defender.order_message("pass {}"))),
             mentions("Take back your seat"));
  while (wait_to_be_asked(pair.attacker) && pair.attacker.view.progress().turn() == 1)
    pair.attacker.order_at_random();

  CHECK(seat_computer(pair.defender, game, 2, "UNSPECIFIED").game_summary().seats(1).computer() ==
        0);
  REQUIRE(pair.play_until([&] { return pair.defender.prompt.has_value(); }));
  pair.defender.order_at_random();
}

TEST_CASE("the computer stands in for an opponent only once she has left for long enough",
          "[server]") {
  const bool at_once = GENERATE(false, true);
  const auto server = RunningServer::real({"--stand-in-after", at_once ? "0" : "10"});
  Pair pair(server, "germantown");
  const std::string game = pair.attacker.game_id;
  CHECK(refusal_in(seat_computer(pair.defender, game, 1, "FULL")) ==
        "ILLEGAL: Attacker is at the table.");

  pair.defender.ask(fmt::format("unwatch {{ game_id: '{}' }}", game));
  CHECK(refusal_in(seat_computer(pair.attacker, game, 2, "FULL")) ==
        "ILLEGAL: The game is not waiting for Defender.");

  pair.attacker.socket.reset();
  const pb::ServerMessage reply =
      once_she_has_gone([&] { return seat_computer(pair.defender, game, 1, "EASY"); });
  if (!at_once) {
    CHECK(refusal_in(reply) ==
          "ILLEGAL: Attacker may be coming back. The computer can stand in after 10 more minutes.");
    return;
  }
  CHECK(reply.game_summary().seats(0).computer() == pb::COMPUTER_LEVEL_FULL);
  CHECK(reply.game_summary().seats(0).user().name() == "Attacker");
  pair.defender.watch(game, 2);
  CHECK(wait_to_be_asked(pair.defender));
}

TEST_CASE("the computer keeps an empty seat warm until the invitation is accepted", "[server]") {
  const auto server = RunningServer::seeded();
  Client host(server, server.guest("Host"));
  const std::string game =
      host.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER }").game_summary().id();
  const pb::GameSummary filled = seat_computer(host, game, 2, "EASY").game_summary();
  CHECK(filled.status() == pb::GAME_STATUS_PLAYING);

  Client late(server, server.guest("Latecomer"));
  const pb::Seat seat =
      late.ask(fmt::format("accept_invitation {{ token: '{}' }}", token_in(filled)))
          .game_summary()
          .seats(1);
  CHECK(seat.user().name() == "Latecomer");
  CHECK(seat.computer() == 0);
}

TEST_CASE("a guest changes her name, and her games show it", "[server]") {
  const auto server = RunningServer::seeded();
  const std::string token = server.guest("Guest");
  Client client(server, token);
  const std::string game = against_the_computer(client, "duel", kAttacker).id();
  client.watch(game, 1);
  const auto rename = [&](const std::string& body, const std::string& bearer) {
    return http(server.port(), "PUT", "/api/name", body, {{"Authorization", "Bearer " + bearer}})
        .status;
  };
  CHECK(rename(R"({"name": " "})", token) == 400);
  CHECK(rename(R"({"name": "Thief"})", "wrong") == 401);
  CHECK(rename(R"({"name": " The  Colonel "})", token) == 200);
  client.reconnect(server);
  CHECK(client.welcome.user().name() == "The Colonel");
  CHECK(client.watch(game, 1).game().seats(0).user().name() == "The Colonel");
}

}  // namespace halfbound::test
