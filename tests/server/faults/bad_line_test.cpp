#include "tests/harness/bad_line.hpp"

#include "tests/server/faults/diehards.hpp"

namespace halfbound::test {
namespace {

using namespace std::chrono_literals;

void play_over_a_bad_line(const RunningServer& server, const std::string& scenario, int pairs,
                          std::chrono::milliseconds each_way) {
  const BadLine line(server.port(), each_way, 40 * each_way, 1);
  Diehards players(server, scenario, pairs, 1, line.port());
  players.await(players.counts().games, pairs);
  players.stop_and_check(server);
  CHECK(players.counts().repeats > 0);
}

}  // namespace

TEST_CASE("games finish through a line that adds 300 ms to each answer, and is often cut",
          "[server]") {
  play_over_a_bad_line(RunningServer::seeded(), "duel", 12, 150ms);
}

TEST_CASE("so does Germantown, with 300 ms each way", "[server][long][.]") {
  play_over_a_bad_line(RunningServer::real(), "germantown", 8, 300ms);
}

}  // namespace halfbound::test
