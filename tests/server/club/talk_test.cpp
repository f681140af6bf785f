#include "tests/server/club/table.hpp"

namespace halfbound::test {
namespace {

std::vector<std::string> chat_on_arriving(Client& client) {
  std::vector<std::string> lines;
  const pb::Watching watching = client.watch(client.game_id, client.seat);
  for (const pb::ChatLine& line : watching.chat())
    lines.push_back(line.user().name() + ": " + line.text());
  return lines;
}

}  // namespace

TEST_CASE("a spectator is told only what both sides know", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, "visibility: VISIBILITY_CLUB");
  Client spectator(server, server.guest("Spectator"));
  CHECK_FALSE(spectator.watch(pair.attacker.game_id, 0).has_orders());
  pair.attacker.order("charge { company: 1 target: 3 }");
  pair.defender.order("pass {}", pb::SPAN_ALWAYS);
  pair.attacker.order("stake { chips: 3 }");
  CHECK_THAT(spectator.heard(), mentions("passed") && mentions("staked"));
  const auto live = spectator.steps;
  spectator.watch(spectator.game_id, 0, "seen_step: 1");
  REQUIRE(spectator.steps.size() == live.size());
  for (std::size_t i = 0; i < live.size(); ++i) {
    CHECK(text_of(live[i]) == text_of(spectator.steps[i]));
    for (const char* secret :
         {"briefed", "card_read", "printed", "stake_chosen", "stake: ", "standing_order"})
      CHECK_THAT(text_of(live[i]), !mentions(secret));
  }
  CHECK_FALSE(spectator.prompt.has_value());
}

TEST_CASE("chat and pings go to all, or to one side, and chat is kept", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, "visibility: VISIBILITY_CLUB");
  Client mate(server, server.guest("Mate"));
  join_side(pair.attacker, mate);
  Client spectator(server, server.guest("Spectator"));
  spectator.watch(pair.attacker.game_id, 0);

  pair.attacker.at_table("say", "text: ' Go  <b>left</b>\\n' to_side: true");
  pair.attacker.at_table("point_at", "at { x: 100 y: 100 } to_side: true");
  spectator.at_table("say", "text: 'Good luck'");
  pair.defender.at_table("point_at", "at { x: 200 y: 200 }");
  for (Client* each : {&mate, &pair.defender, &spectator}) {
    each->catch_up();
    const auto pings = std::ranges::count_if(each->pushes, &pb::ServerMessage::has_pointed);
    CHECK(pings == (each == &mate ? 2 : 1));
    CHECK(std::ssize(take_pushes(*each, pb::ServerMessage::kChatLine)) == pings);
  }
  using Lines = std::vector<std::string>;
  CHECK(chat_on_arriving(mate) == Lines{"Attacker: Go <b>left</b>", "Spectator: Good luck"});
  CHECK(chat_on_arriving(pair.defender) == Lines{"Spectator: Good luck"});

  CHECK_THAT(refusal_in(spectator.at_table("say", "text: 'Psst' to_side: true")),
             mentions("only to all"));
  CHECK_THAT(refusal_in(mate.at_table("say", "text: '" + std::string(501, 'a') + "'")),
             mentions("500"));
  CHECK_THAT(refusal_in(mate.at_table("point_at", "at { x: -5 }")), mentions("off the table"));

  Client administrator(server, server.administrator());
  const std::string line = administrator.watch(mate.game_id, 0).chat(0).id();
  administrator.ask(
      fmt::format("delete_chat {{ game_id: '{}' line_id: '{}' }}", mate.game_id, line));
  CHECK(take_pushes(mate, pb::ServerMessage::kChatDeleted).size() == 1);
  CHECK(chat_on_arriving(mate) == Lines{"Attacker: Go <b>left</b>"});
}

TEST_CASE("the table knows who is there", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, "visibility: VISIBILITY_CLUB");
  const auto presence = [&] {
    return take_pushes(pair.attacker, pb::ServerMessage::kPresence).at(0).presence();
  };
  CHECK(presence().at_table_size() == 2);
  pair.defender.ask(fmt::format("attend {{ game_id: '{}' away: true }}", pair.defender.game_id));
  CHECK(presence().away(0) == 2);
  Client spectator(server, server.guest("Spectator"));
  spectator.watch(pair.attacker.game_id, 0);
  CHECK(presence().spectators(0).name() == "Spectator");
  pair.defender.socket.reset();
  CHECK(pair.attacker.receive().presence().away().empty());
}

TEST_CASE("chat is rate-limited", "[server]") {
  const auto server = RunningServer::seeded(1, {});
  Pair pair = duel(server);
  int said = 0;
  while (said < 100 && pair.attacker.at_table("say", "text: 'Again'").has_done()) ++said;
  CHECK(said >= 20);
  CHECK(said < 100);
  CHECK(pair.defender.at_table("say", "text: 'Enough'").has_done());
}

}  // namespace halfbound::test
