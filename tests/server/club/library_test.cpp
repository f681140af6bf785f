#include <thread>

#include <boost/algorithm/string/replace.hpp>

#include "tests/server/club/account_calls.hpp"

namespace halfbound::test {
namespace {

std::string duel_file() { return contents_of(source_path("tests/server/scenarios/duel.yaml")); }

pb::Trial trial_in(const HttpReply& reply) {
  REQUIRE(outcome_of(reply) == "200");
  pb::Trial trial;
  server::decode(reply.body, Encoding::kJson, trial);
  return trial;
}

}  // namespace

TEST_CASE("a scenario is revised and shared, and no game that has begun changes", "[server]") {
  const RunningServer server = RunningServer::seeded();
  Client author(server, server.guest("Author"));
  Client member(server, server.guest("Member"));
  const std::string shared = "club/" + author.welcome.user().id() + "/ford";
  const std::string play = "create_game { scenario: '" + shared + "' sides: SIDE_ATTACKER }";
  const auto share = [](Client& by, const std::string& name, const char* yes) {
    return refusal_in(by.ask(fmt::format("share_scenario {{ name: '{}' shared: {} }}", name, yes)));
  };
  REQUIRE(server.api("PUT", "scenarios/ford.yaml", duel_file(), author.token()).status == 200);
  CHECK(server.api("GET", "scenarios/own%2Fford", "", author.token()).body == duel_file());
  CHECK(server.api("GET", "scenarios/" + shared, "", member.token()).status == 404);
  CHECK_THAT(refusal_in(member.ask(play)), mentions("NOT_FOUND"));
  CHECK_THAT(share(member, shared, "true"), mentions("FORBIDDEN"));

  CHECK(share(author, "own/ford", "true") == "not refused");
  member.watch(member.ask(play).game_summary().id(), 1);
  const std::string before = text_of(member.steps[0]);
  const std::string revised = boost::replace_first_copy(duel_file(), "Blue 1", "Azure");
  REQUIRE(server.api("PUT", "scenarios/ford", revised, author.token()).status == 200);
  const pb::KeptScenario kept = member.ask("list_scenarios {}").scenario_list().kept().at(0);
  CHECK(kept.name() == shared);
  CHECK(kept.revision() == 2);
  CHECK(kept.owner().name() == "Author");
  CHECK(server.api("GET", "scenarios/" + shared, "", member.token()).body == revised);
  CHECK(text_of(member.watch(member.game_id, 1).steps(0)) == before);
  CHECK(Client(server, "").ask("list_scenarios {}").scenario_list().kept().empty());

  Client secretary(server, server.administrator());
  CHECK(share(secretary, shared, "false") == "not refused");
  CHECK_THAT(share(secretary, shared, "true"), mentions("FORBIDDEN"));
  CHECK(member.ask("list_scenarios {}").scenario_list().kept().empty());
}

TEST_CASE("a draft is checked as a file is, and is not kept", "[server]") {
  const RunningServer server = RunningServer::seeded();
  Client author(server, server.guest("Author"));
  const auto check = [&](const std::string& text) {
    return Json::parse(server.api("POST", "scenario-checks", text, author.token()).body);
  };
  CHECK(check(duel_file()).at("briefings").size() == 2);
  const Json fault =
      check(boost::replace_first_copy(duel_file(), "[30, 10]", "[20, 20]")).at("faults").at(0);
  CHECK(fault.at("line") == 11);
  CHECK_THAT(fault.at("cause"), mentions("on top of"));
  CHECK(author.ask("list_scenarios {}").scenario_list().kept().empty());
}

TEST_CASE("a trial gives what the simulator does, and where the fighting was", "[server]") {
  const RunningServer server = RunningServer::seeded();
  const std::string author = server.guest("Author");
  const std::string other = server.guest("Other");
  CHECK(server.api("GET", "trials", "", author).status == 404);
  CHECK_THAT(outcome_of(server.api("POST", "trials/9", duel_file(), author)),
             mentions("10 to 1000 games"));
  CHECK_THAT(outcome_of(server.api("POST", "trials/10", "title: x", author)),
             mentions("422: Mend"));
  const std::string long_one = server.api("GET", "scenarios/first-battle", "", other).body;
  trial_in(server.api("POST", "trials/1000", long_one, other));

  pb::Trial trial = trial_in(server.api("POST", "trials/10", duel_file(), author));
  CHECK(trial_in(server.api("DELETE", "trials", "", other)).status() == pb::TRIAL_STATUS_STOPPED);
  const std::uint32_t stopped_at = trial_in(server.api("GET", "trials", "", other)).played();
  while (trial.status() == pb::TRIAL_STATUS_RUNNING) {
    std::this_thread::sleep_for(50ms);
    trial = trial_in(server.api("GET", "trials", "", author));
  }
  CHECK(trial_in(server.api("GET", "trials", "", other)).played() == stopped_at);

  const Json simulated =
      Json::parse(run_halfbound({"simulate", source_path("tests/server/scenarios/duel.yaml"),
                                 "--games", "10", "--json"})
                      .out);
  CHECK(trial.status() == pb::TRIAL_STATUS_DONE);
  CHECK(trial.rates(1).wins() == simulated.at("wins").at("defender"));
  CHECK(trial.mean_turns() == simulated.at("mean_turns"));
  // Companies 1 and 3 start a charge apart.
  const pb::Point hottest = std::ranges::max(trial.fighting(), {}, &pb::Hotspot::attacks).middle();
  CHECK(std::hypot(hottest.x() - 2000, hottest.y() - 2250) < 1500);
}

}  // namespace halfbound::test
