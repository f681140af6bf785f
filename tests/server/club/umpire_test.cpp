#include "tests/server/club/account_calls.hpp"

namespace halfbound::test {
namespace {

/// The duel, with two players and an umpire who are all watching.
class Umpired {
 public:
  explicit Umpired(const std::string& terms = "") {
    const pb::GameSummary game =
        umpire.ask("create_game { scenario: 'duel' umpire: true " + terms + "}").game_summary();
    id = game.id();
    for (Client* player : {&blue, &red}) {
      const std::string token = token_in(umpire.ask("list_games {}").game_list().games(0));
      const pb::Invitation invitation =
          player->ask("read_invitation { token: '" + token + "' }").invitation();
      REQUIRE(invitation.game().umpire().user().name() == "Umpire");
      player->ask("accept_invitation { token: '" + token + "' }");
      player->watch(id, 0);
    }
    umpire.watch(id, 0);
  }

  pb::ServerMessage send(const std::string& ruling, const std::string& order_id = "") {
    return umpire.ask(fmt::format("send_ruling {{ game_id: '{}' order_id: '{}' ruling {{ {} }} }}",
                                  id, order_id.empty() ? std::to_string(++rulings_) : order_id,
                                  ruling));
  }
  void rule(const std::string& ruling) {
    REQUIRE(refusal_in(send(ruling)) == "not refused");
    for (Client* player : {&blue, &red}) player->catch_up();
  }

  RunningServer server = RunningServer::seeded();
  Client umpire{server, server.guest("Umpire")};
  Client blue{server, server.guest("Blue")};
  Client red{server, server.guest("Red")};
  std::string id;

 private:
  int rulings_ = 0;
};

std::int64_t seconds_left(Client& client, int side) {
  return (client.summary().clocks().sides(side).left_ms() + 500) / 1000;
}

}  // namespace

TEST_CASE("the umpire sees everything, or what one seat does, and holds no other seat",
          "[server]") {
  Umpired table;
  CHECK(table.umpire.seat == 1'000'000);
  CHECK(table.umpire.view.morale().card().options(0).has_printed());
  table.blue.order("charge { company: 1 target: 3 }");
  table.red.order("pass {}");
  table.blue.order("stake { chips: 2 }");
  CHECK_THAT(table.umpire.heard(), mentions("stake_chosen"));
  CHECK(table.umpire.view.morale().melee().charger().stake() == 2);

  table.red.catch_up();
  const pb::Watching through = table.umpire.watch(table.id, 2);
  CHECK(text_of(table.umpire.view) == text_of(table.red.view));
  CHECK(through.presence().umpire());
  leave_table(table.red);
  CHECK(text_of(take_pushes(table.blue, pb::ServerMessage::kPresence).back().presence()) ==
        "game_id: \"" + table.id + "\" at_table: 1 umpire: true");

  table.red.watch(table.id, 2);
  const std::string invitation = token_in(table.red.at_table("add_seat").game_summary());
  CHECK_THAT(refusal_in(table.umpire.ask("accept_invitation { token: '" + invitation + "' }")),
             mentions("cannot also be a player"));
  CHECK_THAT(refusal_in(table.umpire.core_order("resign {}")), mentions("FORBIDDEN"));
  table.umpire.order("stake { chips: 1 }");
  CHECK_THAT(table.blue.heard(), mentions("umpire_answered staked round_fought"));
}

TEST_CASE("a dispatch and a hidden ruling reach only their hearers, until the game ends",
          "[server]") {
  Umpired table(no_deck);
  table.blue.order(step_to(19));
  table.red.catch_up();
  table.red.pushes.clear();
  table.rule("hearers: HEARERS_ATTACKER dispatch { text: 'Help is near' }");
  table.rule("hearers: HEARERS_NOBODY dispatch { text: 'It is not' }");
  CHECK(table.red.pushes.empty());
  CHECK(table.blue.steps.back().events(0).ruled().dispatch().text() == "Help is near");
  CHECK(table.blue.undo.has_value());

  table.red.heard();
  table.rule(
      "hearers: HEARERS_NOBODY reason: ' Bad  water ' morale { amend { company: 3 men: 5 } }");
  CHECK(table.red.heard() == "amended");
  CHECK_FALSE(table.blue.undo.has_value());
  CHECK_THAT(refusal_in(table.send("hearers: HEARERS_NOBODY declare {}")),
             mentions("Everyone must be told"));
  const auto rulings_for = [&table](Client& reader, const std::string& eyes) {
    return reader.ask(fmt::format("read_review {{ game_id: '{}' eyes: EYES_{} }}", table.id, eyes))
        .review()
        .rulings();
  };
  CHECK(rulings_for(table.red, "DEFENDER").empty());
  CHECK(rulings_for(table.blue, "ATTACKER").size() == 1);
  CHECK(rulings_for(table.umpire, "ALL").size() == 3);
  CHECK_THAT(table.server.api("GET", "records/" + table.id + ".json", "", table.red.token()).body,
             !mentions("ruled"));

  std::string longest_reason;
  for (int i = 0; i < 500; ++i) longest_reason += "𝄞";
  table.rule("declare { winner: SIDE_DEFENDER } reason: '" + longest_reason + "'");
  CHECK(text_of(table.blue.view.progress().result()) ==
        "winner: SIDE_DEFENDER cause: CAUSE_UMPIRE");
  CHECK(rulings_for(table.red, "DEFENDER").at(2).ruling().reason() == "Bad water");
  CHECK_THAT(refusal_in(table.send("rewind { to_step: 1 }")), mentions("GAME_OVER"));
  CHECK(table.umpire
            .ask(fmt::format("read_player_record {{ user_id: '{}' }}",
                             table.umpire.welcome.user().id()))
            .player_record()
            .scores()
            .empty());

  const RunningServer away = RunningServer::seeded();
  const std::string record =
      table.server.api("GET", "records/" + table.id + ".halfbound", "", table.red.token()).body;
  CHECK(Json::parse(away.api("POST", "records", record, away.guest("Keeper")).body)
            .at("game")
            .at("umpire")
            .at("label") == "Umpire");
}

TEST_CASE("a pause stops the clocks and the players, through a restart", "[server]") {
  Umpired table(no_deck +
                "time_control { pace: PACE_LIVE bank_seconds: 600 expiry: EXPIRY_FORFEIT }");
  table.server.skip(100s);
  table.rule("pause { paused: true }");
  CHECK(table.send("pause { paused: true }", "1").accepted().repeat());
  table.server.skip(1h);
  table.server.kill();
  table.server.start();
  for (Client* each : {&table.umpire, &table.blue, &table.red}) each->reconnect(table.server);
  CHECK(table.blue.summary().paused());
  CHECK(seconds_left(table.blue, 0) == 500);
  CHECK(refusal_in(table.blue.ask(table.blue.order_message(step_to(19)))) ==
        "OUT_OF_TURN: The umpire has paused the game.");

  table.rule("set_clocks { attacker_left_ms: 50000 }");
  table.rule("pause {}");
  table.server.skip(20s);
  CHECK(seconds_left(table.red, 0) == 30);
  table.rule("set_clocks { control {} }");
  CHECK_FALSE(table.red.summary().has_clocks());
  CHECK_THAT(refusal_in(table.send("set_clocks { attacker_left_ms: 50000 }")),
             mentions("no clocks"));
  table.rule(
      "set_clocks { control { pace: PACE_BY_TURNS bank_seconds: 900000 increment_seconds: 60 } "
      "defender_left_ms: 7000 }");
  table.blue.order("end_half {}");
  CHECK(seconds_left(table.red, 0) == 900'060);
  CHECK(seconds_left(table.red, 1) == 7);
}

TEST_CASE("the umpire gives a seat to the computer, and then to someone else", "[server]") {
  Umpired table(no_deck);
  table.blue.at_table("make_offer", "kind: OFFER_KIND_DRAW");
  table.rule("pause { paused: true }");
  REQUIRE(table.send("give_seat { seat: 1 to: SUCCESSOR_EASY_COMPUTER }").has_accepted());
  CHECK(is_closed(table.blue));
  Client ousted(table.server, table.blue.token());
  CHECK_THAT(refusal_in(ousted.ask("watch { game_id: '" + table.id + "' seat: 1 }")),
             mentions("FORBIDDEN"));
  CHECK(table.red.heard() == "ruled ruled");
  CHECK(token_in(table.red.summary()).empty());
  CHECK_THAT(refusal_in(table.red.ask("accept_invitation { token: '" +
                                      token_in(table.umpire.summary()) + "' }")),
             mentions("the other side"));
  CHECK_THAT(refusal_in(table.red.ask("seat_computer { game_id: '" + table.id + "' seat: 1 }")),
             mentions("FORBIDDEN"));
  CHECK(table.red.summary().offers().empty());
  table.send("pause {}");
  receive_until(table.red, [&] { return table.red.prompt.has_value(); });

  Client heir(table.server, table.server.guest("Heir"));
  heir.ask("accept_invitation { token: '" + token_in(table.umpire.summary()) + "' }");
  CHECK(text_of(table.red.summary().seats(0)) ==
        fmt::format("id: 1 side: SIDE_ATTACKER user {{ {} }}", text_of(heir.welcome.user())));
}

TEST_CASE(
    "a pause stops an undo, an undo leaves a dispatch standing, and the game is not hers to delete",
    "[server]") {
  Umpired table(no_deck);
  table.blue.order(step_to(19));
  table.rule("dispatch { text: 'Hurry' }");
  table.rule("pause { paused: true }");
  CHECK_THAT(refusal_in(table.blue.at_table("make_offer", "kind: OFFER_KIND_UNDO to_step: 1")),
             mentions("paused"));
  table.rule("pause {}");
  REQUIRE(table.blue.core_order("undo { step: 1 }").has_accepted());
  const pb::Review review = table.blue.ask("read_review { game_id: '" + table.id + "' }").review();
  CHECK_FALSE(review.rulings().at(0).undone());
  CHECK(review.moments().at(0).kind() == pb::MOMENT_KIND_RULING);

  for (const char* seat : {"1", "2"}) table.send(fmt::format("give_seat {{ seat: {} }}", seat));
  CHECK_FALSE(table.umpire.summary().may_delete());
}

TEST_CASE("a setting changes from now on, and a rewind goes to any step and reuses no id",
          "[server]") {
  Umpired table(no_deck);
  const std::string add =
      "morale { add { name: 'Late' battalion: 1 troops: TROOPS_MILITIA pose { x: 900 y: 900 } } }";
  table.rule("change_setting { name: 'infantry_move' value: 100 }");
  table.rule(add);
  CHECK_THAT(refusal_in(table.blue.ask(table.blue.order_message(step_to(17)))),
             mentions("ILLEGAL"));
  CHECK_THAT(refusal_in(table.send("change_setting { name: 'figure_base' value: 150 }")),
             mentions("cannot change now"));
  CHECK_THAT(refusal_in(table.send("change_setting { name: 'tick' value: 101 }")),
             mentions("from 0 to 100"));
  CHECK_THAT(refusal_in(table.send("rewind { to_step: 3 }")), mentions("no such earlier step"));

  table.rule("rewind { to_step: 1 }");
  CHECK(table.blue.view.changed_settings().empty());
  table.blue.order(step_to(17));
  table.rule(add);
  CHECK(table.blue.view.morale().companies(4).id() == 6);

  table.rule("rewind { to_step: 3 }");
  table.server.kill();
  table.server.start();
  table.blue.reconnect(table.server);
  CHECK(table.blue.view.morale().companies(4).id() == 5);
  CHECK(table.blue.view.morale().companies(0).pose().y() == 2000);
  CHECK_THAT(refusal_in(table.blue.ask(table.blue.order_message(step_to(17)))),
             mentions("ILLEGAL"));
}

TEST_CASE("a spectator becomes the umpire only when both sides accept her", "[server]") {
  const RunningServer server = RunningServer::seeded();
  Pair pair = duel(server, "visibility: VISIBILITY_CLUB");
  Client spectator(server, server.guest("Spectator"));
  const std::string game = "game_id: '" + pair.attacker.game_id + "'";
  const auto answer = [&](Client& chief, const char* accept) {
    return chief.ask(fmt::format("answer_volunteer {{ {} user_id: '{}' accept: {} }}", game,
                                 spectator.welcome.user().id(), accept));
  };
  spectator.ask("volunteer {" + game + "}");
  answer(pair.attacker, "true");
  CHECK_FALSE(answer(pair.defender, "false").game_summary().has_volunteer());
  CHECK_THAT(refusal_in(answer(pair.attacker, "true")), mentions("STALE"));

  spectator.ask("volunteer {" + game + "}");
  CHECK_FALSE(answer(pair.defender, "true").game_summary().has_umpire());
  CHECK(answer(pair.attacker, "true").game_summary().umpire().user().name() == "Spectator");
  CHECK(spectator.watch(pair.attacker.game_id, 0).seat() == 1'000'000);
  CHECK_THAT(refusal_in(Client(server, server.guest("Second")).ask("volunteer {" + game + "}")),
             mentions("an umpire already"));
}

TEST_CASE("signing in never leaves an umpire with a player's seat", "[server]") {
  const RunningServer server = RunningServer::seeded();
  Client member(server, server.guest("Member"));
  set_password(server, member.token(), "a long password");
  Client guest(server, server.guest("Guest"));
  const pb::GameSummary game =
      member.ask("create_game { scenario: 'duel' umpire: true }").game_summary();
  guest.ask("accept_invitation { token: '" + token_in(game) + "' }");
  Client signed_in(server, bearer_in(sign_in(server, "Member", "a long password", guest.token())));
  CHECK(signed_in.ask("list_games {}").game_list().games(0).seats(0).user().name() == "Guest");
}

}  // namespace halfbound::test
