#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "persistence/file.hpp"
#include "persistence/games.hpp"
#include "tests/server/client.hpp"

namespace halfbound::test {
namespace {

using nlohmann::json;

void check_one_line(const Arguments& arguments, const std::string& cause) {
  const Outcome outcome = run_halfbound(arguments);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, mentions(cause));
  CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

}  // namespace

TEST_CASE("a server that cannot start says why in one line", "[server]") {
  const auto server = RunningServer::real();
  const Scratch scratch;
  const auto serve = [](const std::string& database) {
    return Arguments{"serve", "--listen", "127.0.0.1:0", "--db", database};
  };
  check_one_line(
      {"serve", "--listen", fmt::format("127.0.0.1:{}", server.port()), "--db", scratch / "new.db"},
      "Address already in use");
  CHECK_FALSE(std::filesystem::exists(scratch / "new.db"));
  check_one_line(serve(scratch / "no/folder.db"), "folder.db: No such file or directory");
  check_one_line(serve(scratch / ""), "not the name of a file");
  check_one_line(serve(scratch.write("notes.txt", std::string(500, 'x'))), "not a database");
  check_one_line(serve(server.database()), "another halfbound is using it");
  check_one_line({"simulate", "germantown", "--db", server.database()},
                 "another halfbound is using it");
}

TEST_CASE("a wrong call exits with 2", "[server]") {
  for (const Arguments& call :
       std::vector<Arguments>{{},
                              {"serf"},
                              {"scenario"},
                              {"games"},
                              {"serve", "--listen", "8080"},
                              {"serve", "--listen", "localhost:70000"},
                              {"serve", "--public-url", "club.example"},
                              {"serve", "--seed", "1"},
                              {"simulate", "germantown", "--games", "0"},
                              {"simulate", "germantown", "--seed", "-1"},
                              {"simulate", "germantown", "--threads", "0"},
                              {"simulate", "germantown", "--players", "random"},
                              {"simulate", "germantown", "--players", "random,oracle"}}) {
    INFO(json(call));
    const Outcome outcome = run_halfbound(call);
    CHECK(outcome.status == 2);
    CHECK_FALSE(outcome.err.empty());
  }
  CHECK(run_halfbound({"--help"}).status == 0);
}

TEST_CASE("scenario lists, shows and checks", "[server]") {
  const Scratch scratch;
  CHECK(run_halfbound({"scenario", "list"}).out ==
        "bunker-hill\nburnsides-bridge\ncheriton\ncowpens\nfirst-battle\ngermantown\nlexington\n"
        "medenine\nradio-tower\nradio-tower-stress\nspringfield\ntrois-ponts\n");
  const std::string shown = run_halfbound({"scenario", "show", "germantown"}).out;
  CHECK(shown == contents_of(source_path("shipped/scenarios/germantown.yaml")));
  const Outcome checked = run_halfbound({"scenario", "check", scratch.write("copy.yaml", shown)});
  CHECK(checked.status == 0);
  CHECK_THAT(
      checked.out,
      mentions("a win for Americans on holding Market Square, and Chew House or Luken's Mill"));

  check_one_line({"scenario", "check",
                  scratch.write("bad.yaml", "titel: x\n" + shown.substr(shown.find("rules: ")))},
                 R"(bad.yaml:1: unknown key "titel" in the scenario. Did you mean "title"?)");
  check_one_line({"scenario", "check", scratch / "none.yaml"}, "No such file");
  check_one_line({"scenario", "check", scratch / ""}, "Is a directory");
  check_one_line({"scenario", "show", "germanton"}, "Did you mean \"germantown\"?");
}

TEST_CASE("simulate stores each player's level", "[server]") {
  const Scratch scratch;
  run_halfbound({"simulate", source_path("tests/server/scenarios/duel.yaml"), "--players",
                 "expert,bot", "--games", "1", "--db", scratch / "s.db"});
  const json games = json::parse(run_halfbound({"games", "--db", scratch / "s.db", "--json"}).out);
  persistence::Database database = persistence::open_to_read(scratch / "s.db");
  const auto game = persistence::find_game(database, games.at(0)["id"].get<std::string>()).value();
  CHECK(game.seats.at(0).computer == pb::COMPUTER_LEVEL_EXPERT);
  CHECK(game.seats.at(1).computer == pb::COMPUTER_LEVEL_FULL);
}

TEST_CASE("simulate is the same for a seed, and stores games that games lists", "[server]") {
  const Scratch scratch;
  const std::string duel = source_path("tests/server/scenarios/duel.yaml");
  const Outcome stored = run_halfbound({"simulate", "--players", "random,random", duel, "--games",
                                        "3", "--seed", "010", "--json", "--db", scratch / "s.db"});
  CHECK(stored.out == run_halfbound({"simulate", duel, "--games", "3", "--seed", "10", "--json",
                                     "--players=random,random"})
                          .out);
  const json result = json::parse(stored.out);
  CHECK(result["games"] == 3);
  CHECK(result["wins"] == json{{"attacker", 0}, {"defender", 3}});
  CHECK(result["draws"] == 0);
  CHECK(result["mean_turns"] == 3);

  const json games = json::parse(run_halfbound({"games", "--db", scratch / "s.db", "--json"}).out);
  REQUIRE(games.size() == 3);
  double steps = 0;
  for (const json& game : games) {
    CHECK(game == json{{"id", game["id"]},
                       {"scenario", "duel"},
                       {"status", "finished"},
                       {"steps", game["steps"]}});
    steps += game["steps"].get<int>();
  }
  CHECK(result["mean_steps"] == steps / 3);
  check_one_line({"games", "--db", scratch / "none.db"}, "no such file");
}

}  // namespace halfbound::test
