// Flags, the environment and the file of settings; and what the help and the manual say of them.
#include <csignal>
#include <regex>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/server/client.hpp"

namespace halfbound::test {
namespace {

std::string greeting_of(Arguments flags) {
  flags.insert(flags.begin(), "serve");
  Process server("halfbound", flags);
  std::string line = server.first_line();
  CHECK(server.stop(SIGTERM) == 0);
  return line;
}

/// Each first group of the pattern in the text.
std::vector<std::string> all_matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

}  // namespace

TEST_CASE("a flag comes before the environment, and that before the file", "[server]") {
  const Scratch scratch;
  const std::string file =
      scratch.write("club.yaml",
                    "\xef\xbb\xbf# Saved on Windows\r\ndb: club.db\r\nlisten: 127.0.0.1:0\r\n"
                    "Public_URL: https://file.example/\r\ntrusted-proxy: 127.0.0.1, 10.0.0.0/8\r\n"
                    "allow-webhook: [discord.com, ntfy.sh]\r\nno-rate-limits: no\r\n");
  CHECK_THAT(greeting_of({"--config", file}), mentions("players open https://file.example"));
  CHECK(std::filesystem::exists(scratch / "club.db"));

  const Variable config("HALFBOUND_CONFIG", file);
  const Variable url("HALFBOUND_PUBLIC_URL", "https://variable.example");
  CHECK_THAT(greeting_of({}), mentions("players open https://variable.example"));
  CHECK_THAT(greeting_of({"--public-url", "https://flag.example"}),
             mentions("players open https://flag.example"));

  CHECK_THAT(run_halfbound({"check"}).out, mentions("club.db is sound"));
  const Variable database("HALFBOUND_DB", scratch / "other.db");
  CHECK_THAT(run_halfbound({"games"}).err, mentions("other.db: there is no such file"));
  // Its --db is where to put games, and a club's database is not meant.
  CHECK(run_halfbound({"simulate", source_path("tests/server/scenarios/duel.yaml"), "--games", "1"})
            .status == 0);
  CHECK_FALSE(std::filesystem::exists(scratch / "other.db"));
}

TEST_CASE("a wrong setting is named with its line or its variable", "[server]") {
  const Scratch scratch;
  const auto faults_in = [&scratch](const std::string& text) {
    const Outcome outcome = run_halfbound({"serve", "--config", scratch.write("club.yaml", text)});
    CHECK(outcome.status == 1);
    return outcome.err;
  };
  CHECK_THAT(faults_in("lisen: 127.0.0.1:0\nbackups: b\nkeep-backups: 0\npublic-url: club\ndb:\n"),
             mentions(R"(club.yaml:1: unknown key "lisen" in the file. Did you mean "listen"?)") &&
                 mentions("club.yaml:3: keep-backups: give a number from 1 to 10000") &&
                 mentions("club.yaml:4: public-url: give an address") &&
                 mentions("club.yaml:5: db has no value"));
  CHECK_THAT(faults_in("db: a.db\ndb: b.db\n"), mentions(":2: db is given twice"));
  CHECK_THAT(faults_in("db = a.db\n"), mentions(R"(needs keys and values, such as "db: ...")"));
  CHECK_THAT(faults_in("trusted-proxy:\n  - 127.0.0.1\n  - caddy\n"),
             mentions(":1: trusted-proxy: give an address or a range"));
  CHECK_THAT(faults_in("smtp-password: swordfish #1\n"),
             mentions(":1: put smtp-password in single quotes") && !mentions("swordfish"));
  CHECK_THAT(run_halfbound({"serve", "--config", scratch / "none.yaml"}).err,
             mentions("none.yaml: No such file"));

  const Variable listen("HALFBOUND_LISTEN", "8080");
  const Outcome outcome = run_halfbound({"serve"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, mentions("HALFBOUND_LISTEN: give HOST:PORT"));
  CHECK(run_halfbound({"serve", "--help"}).status == 0);
  CHECK(run_halfbound({"scenario", "list"}).status == 0);
}

TEST_CASE("the packaged settings serve, with every line in use or with none", "[server]") {
  const Scratch scratch;
  const std::string packaged = contents_of(source_path("packaging/halfbound.yaml"));
  const auto greeting = [&](const char* pattern, const char* replacement) {
    const std::string text = std::regex_replace(packaged, std::regex(pattern), replacement);
    return greeting_of({"--config", scratch.write("club.yaml", text), "--listen", "127.0.0.1:0",
                        "--db", scratch / "club.db", "--backups", scratch / "backups"});
  };
  CHECK_THAT(greeting("\n# ([a-z-]+: )", "\n$1"), mentions("players open https://club.example"));
  CHECK_THAT(greeting("\n([a-z])", "\n# $1"), mentions("is ready") && !mentions("players open"));
}

TEST_CASE("the manual page has every command and setting that the help has", "[server]") {
  const std::string page = std::regex_replace(contents_of(source_path("packaging/halfbound.1")),
                                              std::regex(R"(\\-)"), "-");
  const auto commands =
      all_matches(run_halfbound({"--help"}).out, std::regex("\n  ([a-z][a-z-]+)"));
  CHECK(commands.size() == 16);
  for (const std::string& name : commands)
    CHECK(std::regex_search(page, std::regex("\n\\.TP\n\\.B[IR]? " + name + "\\s")));
  const auto flags =
      all_matches(run_halfbound({"serve", "--help"}).out, std::regex("\n {2,10}--(\\S+)"));
  CHECK(flags.size() > 10);
  for (const std::string& name : flags) CHECK_THAT(page, mentions(name));
  CHECK(std::regex_search(run_halfbound({"--version"}).out,
                          std::regex(R"(^halfbound \d+\.\d+\.\d+)")));
}

TEST_CASE("systemd is told when the server is ready", "[server]") {
  const Scratch scratch;
  const std::string path = scratch / "notify";
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(std::data(address.sun_path), sizeof(address.sun_path) - 1);
  const int systemd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  REQUIRE(bind(systemd, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) == 0);
  const Variable variable("NOTIFY_SOCKET", path);
  greeting_of({"--listen", "127.0.0.1:0", "--db", scratch / "club.db"});
  std::string said(100, 0);
  said.resize(std::max(0L, recv(systemd, said.data(), said.size(), MSG_DONTWAIT)));
  close(systemd);
  CHECK(said == "READY=1");
}

}  // namespace halfbound::test
