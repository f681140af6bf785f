#include "tests/server/club/table.hpp"

namespace halfbound::test {
namespace {

/// The attacker's, then the defender's, to the nearest ten seconds.
std::vector<int> seconds_left(Client& client) {
  std::vector<int> left;
  const pb::GameSummary game = client.summary();
  for (const pb::SideClock& clock : game.clocks().sides())
    left.push_back(static_cast<int>((clock.left_ms() + 5000) / 10'000 * 10));
  return left;
}

std::string live_clocks(const std::string& more = "") {
  return no_deck + "time_control { pace: PACE_LIVE bank_seconds: 600 increment_seconds: 100 " +
         more + "}";
}

}  // namespace

TEST_CASE("a clock runs while its side is asked, and gains its increment up to the cap",
          "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, live_clocks("cap_seconds: 650"));
  server.skip(200s);
  CHECK(seconds_left(pair.defender) == std::vector{400, 600});
  pair.attacker.order("end_half {}");
  CHECK(take_pushes(pair.attacker, pb::ServerMessage::kGameSummary)
            .back()
            .game_summary()
            .clocks()
            .sides(1)
            .running());
  CHECK(seconds_left(pair.defender) == std::vector{500, 600});

  // Ending the half again after taking that back earns nothing more.
  pair.attacker.core_order(fmt::format("undo {{ step: {} }}", pair.attacker.undo.value().step()));
  pair.attacker.order("end_half {}");
  server.skip(20s);
  pair.defender.order("end_half {}");
  CHECK(seconds_left(pair.defender) == std::vector{500, 650});
}

TEST_CASE("an undo cannot run down the other side's clock, or cost the undoer a second half",
          "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, live_clocks());
  pair.attacker.order("end_half {}");
  server.skip(300s);
  pair.attacker.core_order(fmt::format("undo {{ step: {} }}", pair.attacker.undo.value().step()));
  CHECK(seconds_left(pair.defender) == std::vector{400, 600});
  server.skip(401s);
  receive_until(pair.defender, [&] { return pair.defender.prompt.has_value(); });
  CHECK(seconds_left(pair.defender) == std::vector{100, 600});
}

TEST_CASE("no clock runs until both sides have a player", "[server]") {
  auto server = RunningServer::seeded();
  Client host(server, server.guest("Host"));
  host.game_id =
      host.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER " + live_clocks() + "}")
          .game_summary()
          .id();
  server.skip(1h);
  CHECK(seconds_left(host) == std::vector{600, 600});
}

TEST_CASE("when a clock runs out, the default answer is played or the game is forfeited",
          "[server]") {
  auto server = RunningServer::seeded();
  const bool forfeit = GENERATE(false, true);
  Pair pair = duel(server, live_clocks(forfeit ? "expiry: EXPIRY_FORFEIT" : ""));
  const pb::ClientMessage late = pair.attacker.order_message(step_to(19));
  server.skip(601s);
  CHECK_THAT(refusal_in(pair.attacker.ask(late)), mentions(forfeit ? "GAME_OVER" : "OUT_OF_TURN"));
  CHECK(pair.defender.heard() ==
        (forfeit ? "clock_ran_out game_ended" : "clock_ran_out half_began"));
  CHECK(seconds_left(pair.defender) == std::vector{forfeit ? 0 : 100, 600});
  if (forfeit)
    CHECK(text_of(pair.defender.view.progress().result()) ==
          "winner: SIDE_DEFENDER cause: CAUSE_FORFEIT");
}

TEST_CASE("time while the server is down is charged to nobody, and deadlines outlive it",
          "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, live_clocks("expiry: EXPIRY_FORFEIT"));
  server.skip(200s);
  pair.attacker.order(step_to(19));
  server.kill();
  server.skip(48h);
  server.start();
  Client watcher(server, pair.defender.token());
  watcher.game_id = pair.defender.game_id;
  CHECK(seconds_left(watcher) == std::vector{400, 600});
  CHECK(watcher.summary().clocks().at_ms() - watcher.welcome.now_ms() == Approx(0).margin(5000));

  // Nobody has opened the game.
  server.skip(401s);
  receive_until(watcher, [&] { return !watcher.pushes.empty(); });
  CHECK(watcher.pushes[0].game_summary().standing().result().cause() == pb::CAUSE_FORFEIT);
}

TEST_CASE("leave is spent in place of the bank, until it is gone or the side plays", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck +
                               "time_control { pace: PACE_BY_TURNS bank_seconds: 7200 leave_days: "
                               "3 expiry: EXPIRY_FORFEIT }");
  pair.attacker.at_table("take_leave", "on_leave: true");
  server.skip(48h);
  CHECK(seconds_left(pair.defender) == std::vector{7200, 7200});
  pair.attacker.order(step_to(19));
  server.skip(200s);
  CHECK(seconds_left(pair.defender) == std::vector{7000, 7200});

  pair.attacker.at_table("take_leave", "on_leave: true");
  server.skip(24h + 1000s);
  CHECK(seconds_left(pair.defender) == std::vector{6000, 7200});
  CHECK(refusal_in(pair.attacker.at_table("take_leave", "on_leave: true")) ==
        "ILLEGAL: Your side's leave is all spent.");
}

TEST_CASE("clocks that make no sense are refused with the cause", "[server]") {
  const auto server = RunningServer::seeded();
  Client host(server, server.guest("Host"));
  for (const auto& [control, cause] : std::map<std::string, std::string>{
           {"bank_seconds: 600", "live or by turns"},
           {"pace: 9", "live or by turns"},
           {"pace: PACE_LIVE bank_seconds: 59", "1 minute to 12 hours"},
           {"pace: PACE_BY_TURNS bank_seconds: 2147483647", "1 hour to 60 days"},
           {"pace: PACE_LIVE bank_seconds: 60", "no increment"},
           {"pace: PACE_LIVE bank_seconds: 60 increment_seconds: -1", "from nothing"},
           {"pace: PACE_LIVE bank_seconds: 60 increment_seconds: 1 cap_seconds: 59", "cap"},
           {"pace: PACE_LIVE bank_seconds: 60 increment_seconds: 1 leave_days: 1", "no leave"}}) {
    CHECK_THAT(
        refusal_in(host.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER time_control {" +
                            control + "}}")),
        mentions(cause));
  }
}

}  // namespace halfbound::test
