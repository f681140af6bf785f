// What the operator is shown: the metrics, and the log.
#include <csignal>

#include "tests/server/club/account_calls.hpp"
#include "tests/support/inboxes.hpp"

namespace halfbound::test {
namespace {

HttpReply metrics_for(const RunningServer& server, const std::string& token) {
  return http(server.port(), "GET", "/metrics", "", {{"Authorization", "Bearer " + token}});
}

std::string metrics_token(const RunningServer& server) {
  const std::string line = run_halfbound({"metrics-token", "--db", server.database()}).out;
  return line.substr(0, line.find('\n'));
}

}  // namespace

TEST_CASE("the metrics are for the operator alone, and their token opens nothing else",
          "[server]") {
  const auto server = RunningServer::seeded();
  const std::string token = metrics_token(server);
  CHECK(http(server.port(), "GET", "/metrics").status == 401);
  CHECK(metrics_for(server, token + "0").status == 401);
  CHECK(metrics_for(server, server.guest("Guest")).status == 403);
  CHECK(metrics_for(server, token).status == 200);
  CHECK(metrics_for(server, server.administrator()).status == 200);
  CHECK_FALSE(Client(server, token).welcome.has_user());
}

TEST_CASE("the metrics count orders, refusals, games and failed commits", "[server]") {
  const Scratch scratch;
  const auto server = RunningServer::seeded(1, {"--disk", scratch / "disk"});
  Pair pair(server, "duel");
  pair.attacker.order("end_half {}");
  pair.defender.order("end_half {}");
  pair.catch_up();
  std::ignore = scratch.write("disk", "full");
  pair.attacker.ask(pair.attacker.order_message("end_half {}"));
  std::ignore = scratch.write("disk", "");

  const std::string text = metrics_for(server, metrics_token(server)).body;
  for (const std::string line :
       {"halfbound_order_seconds_count 2", R"(halfbound_order_seconds_bucket{le="+Inf"} 2)",
        R"(halfbound_refusals_total{code="retry"} 1)",
        R"(halfbound_refusals_total{code="stale"} 0)", "halfbound_games_in_memory 1",
        "halfbound_failed_commits_total 1", "halfbound_connections 3",
        "# TYPE halfbound_commits_total counter"})
    CHECK_THAT(text, mentions('\n' + line + '\n'));
  CHECK_THAT(text, !mentions(pair.attacker.game_id));
}

TEST_CASE("the metrics show a slow disk", "[server]") {
  const Scratch scratch;
  const auto server = RunningServer::seeded(1, {"--disk", scratch / "disk"});
  Pair pair(server, "duel");
  std::ignore = scratch.write("disk", "slow");
  pair.attacker.order("end_half {}");
  std::ignore = scratch.write("disk", "");

  const std::string text = metrics_for(server, metrics_token(server)).body;
  const auto value_of = [&text](const std::string& name) {
    const std::string start = "\nhalfbound_commit_seconds" + name + ' ';
    REQUIRE_THAT(text, mentions(start));
    return std::stod(text.substr(text.find(start) + start.size()));
  };
  CHECK(value_of("_sum") >= 1);
  CHECK(value_of("_count") > value_of(R"(_bucket{le="0.5"})"));
}

TEST_CASE("no secret reaches the log, whatever fails", "[server]") {
  const Scratch scratch;
  const Webhooks webhooks;
  auto server = RunningServer::seeded(
      1, {"--no-rate-limits", "--disk", scratch / "disk", "--allow-webhook", webhooks.origin()});
  const std::string administrator = server.administrator();
  Pair pair(server, "duel");
  const std::string password = "a secret password";
  CHECK(set_password(server, pair.defender.token(), password) == "200");
  CHECK(sign_in(server, "Defender", "a mistyped password").status != 200);
  pair.attacker.ask("set_notifications { service: WEBHOOK_SERVICE_JSON webhook_url: '" +
                    webhooks.origin() + "/secret-hook' }");
  pair.attacker.socket->send(parsed<pb::ClientMessage>("send_test_notice {}").SerializeAsString(),
                             false);
  webhooks.next("500 secret-hook is broken");
  const std::string invitation = token_in(
      pair.attacker.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER }").game_summary());

  std::ignore = scratch.write("disk", "full");
  CHECK(sign_in(server, "Defender", password).status == 503);
  pair.attacker.at_table("say", "text: 'a secret plan'");
  pair.attacker.ask(pair.attacker.order_message("end_half {}"));
  std::ignore = scratch.write("disk", "");
  http(server.port(), "GET", "/join/" + invitation);
  const std::string metrics = metrics_token(server);
  metrics_for(server, metrics);
  REQUIRE(server.process().stop(SIGTERM) == 0);

  const std::string log = server.process().err();
  CHECK_THAT(log, mentions("the database failed") && mentions("did not go"));
  CHECK_THAT(log, !mentions("secret") && !mentions("password"));
  const std::string claim =
      server.process().out().substr(server.process().out().rfind('/') + 1, 32);
  for (const std::string& secret :
       {administrator, pair.attacker.token(), pair.defender.token(), invitation, metrics, claim,
        contents_of(server.database() + ".key").substr(0, 32)}) {
    REQUIRE(secret.size() == 32);
    CHECK_THAT(log, !mentions(secret));
  }
}

}  // namespace halfbound::test
