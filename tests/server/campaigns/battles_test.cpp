#include "persistence/database.hpp"
#include "tests/rules/campaign/valley.hpp"
#include "tests/server/campaigns/season.hpp"

namespace halfbound::test {
namespace {

void rule_at_the_table(Client& umpire, const std::string& game, const std::string& id,
                       const std::string& ruling) {
  REQUIRE(refusal_in(umpire.ask(
              fmt::format("send_ruling {{ game_id: '{}' order_id: '{}' ruling {{ {} }} }}", game,
                          id, ruling))) == "not refused");
}

/// Blue 1 has three men in limbo and Blue 2 is removed, which breaks the Blues.
void beat_the_blues(Client& umpire, const std::string& game) {
  rule_at_the_table(umpire, game, "a",
                    "reason: 'A secret.' hearers: HEARERS_NOBODY morale { amend { company: 3 men: "
                    "3 } }");
  rule_at_the_table(umpire, game, "b", "morale { remove { company: 4 } }");
}

std::size_t count_of(const pb::CampaignRoom& room, pb::BulletinKind kind) {
  return std::ranges::count(room.bulletins(), kind, &pb::Bulletin::kind);
}

pb::GameSummary once_finished(Client& client, const std::string& game) {
  const pb::GameSummary summary = client.watch(game, 0).game();
  if (!summary.standing().has_result())
    receive_until(client, [&] { return client.view.progress().has_result(); });
  return client.watch(game, 0).game();
}

}  // namespace

TEST_CASE("a battle makes itself, seats its commanders, and its losses show in the next",
          "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string game = club.join_battle();
  const pb::GameSummary summary = club.ann.watch(game, 0).game();
  CHECK(summary.campaign_id() == club.season.id);
  CHECK(summary.title() == "Ford, turn 1");
  CHECK(summary.umpire().user().name() == "Umpire");
  CHECK(summary.seats(1).user().name() == "Ben");
  CHECK(club.ann.asked() == "orders");
  beat_the_blues(club.umpire, game);
  const pb::CampaignRoom room = club.season.await_turn(2);
  CHECK(losses_of(room, "Blue 1") == "3");
  CHECK(losses_of(room, "Blue 2") == "removed");
  CHECK_FALSE(room.battles(0).typed_in());

  Client cat(server, server.guest("Cat"));
  club.season.enlist(cat, 2);
  club.season.rule("give_command { force: 4 commander: 3 }");
  club.season.order(club.ann, 2, {"force: 1 march: 3"});
  const pb::Watching next =
      cat.watch(club.season.rule("resolve { turn: 2 }").games(1).game_id(), 0);
  CHECK(next.seat() == 2);
  CHECK(next.game().seats(2).user().name() == "Ben");
  CHECK(text_of(cat.view.commanders(2)) == "seat: 3 side: SIDE_DEFENDER units: 3");
  REQUIRE(cat.view.morale().companies_size() == 5);
  CHECK(cat.view.morale().companies(2).name() == "Blue 1");
  CHECK(cat.view.morale().companies(2).men() == 3);
}

TEST_CASE("a server killed between a battle's end and its result applies it once", "[server]") {
  auto server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string game = club.join_battle();
  const auto tamper = [&server](const char* sql) {
    persistence::Database(server.database(), persistence::Database::Access::kWrite).run_script(sql);
  };
  const auto restart = [&] {
    server.start();
    club.reconnect(server);
  };
  // So that the result cannot be stored before the kill, however soon it is tried.
  server.kill();
  tamper(
      "CREATE TRIGGER hold BEFORE INSERT ON steps WHEN new.stream IN"
      " (SELECT id FROM streams WHERE name LIKE 'campaign/%') BEGIN SELECT raise(ABORT, 'held'); "
      "END");
  restart();
  beat_the_blues(club.umpire, game);
  CHECK(club.ann.watch(game, 0).game().status() == pb::GAME_STATUS_FINISHED);
  CHECK(losses_of(club.season.read(club.umpire), "Blue 1") == "0");
  server.kill();
  tamper("DROP TRIGGER hold");

  for (int starts = 0; starts < 2; ++starts) {
    restart();
    club.season.await_turn(2);
    // It waits its turn behind all that the start set going.
    const pb::CampaignRoom room = club.season.arrange("terms {}");
    CHECK(losses_of(room, "Blue 1") == "3");
    CHECK(losses_of(room, "Blue 2") == "removed");
    CHECK(count_of(room, pb::BULLETIN_KIND_BATTLE_ENDED) == 1);
    CHECK(room.now().progress().scores(0) == 6);
    server.kill();
  }
  server.start();
}

TEST_CASE("the umpire alone can read what would become of each unit of a battle", "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string game = club.join_battle();
  const std::string request = fmt::format(
      "read_order_of_battle {{ campaign_id: '{}' battle: 1 with_fates: true }}", club.season.id);
  const auto losses = [&] {
    std::string all;
    const pb::ServerMessage reply = club.umpire.ask(request);
    for (const pb::Fate& fate : reply.order_of_battle().fates())
      all += fate.condition().removed() ? "x" : std::to_string(fate.condition().losses());
    return all;
  };
  CHECK(losses() == "0000");
  REQUIRE(
      refusal_in(club.umpire.ask(fmt::format("send_ruling {{ game_id: '{}' order_id: 'a' ruling {{ "
                                             "morale {{ remove {{ company: 4 }} }} }} }}",
                                             game))) == "not refused");
  CHECK(losses() == "000x");
  CHECK_THAT(refusal_in(club.ben.ask(request)), mentions("umpire"));
}

TEST_CASE("a battle is fought on the club's table, typed in, and its result changed", "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server, "venue: VENUE_TABLE");
  const std::string game = club.join_battle();
  CHECK(club.ann.watch(game, 0).game().paused());
  const pb::OrderOfBattle sheet =
      club.ben
          .ask(
              fmt::format("read_order_of_battle {{ campaign_id: '{}' battle: 1 }}", club.season.id))
          .order_of_battle();
  CHECK(sheet.scenario().morale().start().companies_size() == 4);
  CHECK_THAT(sheet.briefings(0).text(), mentions("Take Green by the end of turn 6."));

  club.season.rule(
      "settle { battle: 1 result { winner: FACTION_FIRST fates { unit: 2 condition { losses: 4 } } "
      "} }");
  CHECK(once_finished(club.ann, game).standing().result().winner() == kAttacker);
  CHECK(losses_of(club.season.read(club.ben), "Blue 1") == "4");
  const pb::CampaignRoom room =
      club.season.rule("settle { battle: 1 result { winner: FACTION_SECOND } }");
  CHECK(losses_of(room, "Blue 1") == "0");
  CHECK(room.now().progress().holders(1) == pb::FACTION_SECOND);
  CHECK(count_of(room, pb::BULLETIN_KIND_BATTLE_ENDED) == 1);
}

TEST_CASE("two battles run at once, and the computer settles those that stall", "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server, "", GENERATE(valley_with(), valley_of_stands()));
  club.season.rule("move_force { force: 4 place: 4 }");
  club.season.order(club.ann, 1, {"force: 1 march: 2", "force: 3 march: 4"});
  CHECK(club.season.rule("resolve { turn: 1 }").games_size() == 2);
  club.season.rule("set_venue { battle: 2 venue: VENUE_TABLE }");
  club.season.rule("set_venue { battle: 2 venue: VENUE_COMPUTER }");
  const pb::CampaignRoom half =
      club.season.await([](const auto& room) { return room.battles(1).has_result(); });
  CHECK(half.now().progress().phase() == pb::CAMPAIGN_PHASE_BATTLES);
  club.season.rule("set_venue { battle: 1 venue: VENUE_COMPUTER }");
  CHECK(count_of(club.season.await_turn(2), pb::BULLETIN_KIND_BATTLE_ENDED) == 2);
}

TEST_CASE("until a campaign ends, its battles are replayed and exported as one's faction saw them",
          "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string game = club.join_battle();
  Client cat(server, server.guest("Cat"));
  Client stranger(server, server.guest("Stranger"));
  club.season.enlist(cat, 2);
  club.ann.watch(game, 1);
  const std::string spare_seat = token_in(club.ann.at_table("add_seat").game_summary());
  CHECK_THAT(refusal_in(cat.ask("accept_invitation { token: '" + spare_seat + "' }")),
             mentions("other side"));
  beat_the_blues(club.umpire, game);
  club.season.await_turn(2);

  const auto review = [&](Client& reader, const std::string& eyes = "") {
    return reader.ask(fmt::format("read_review {{ game_id: '{}' {} }}", game, eyes));
  };
  const auto exported = [&](const Client& reader) {
    return server.api("GET", "records/" + game + ".json", "", reader.token()).body;
  };
  const std::string refight = fmt::format(
      "create_game {{ sides: SIDE_ATTACKER refight {{ game_id: '{}' turn: 1 phasing: SIDE_ATTACKER "
      "}} }}",
      game);
  CHECK(review(cat).review().eyes() == pb::EYES_DEFENDER);
  CHECK(review(cat).review().audit().key().empty());
  CHECK_THAT(text_of(review(cat)), !mentions("A secret.") && !mentions("Take Green"));
  CHECK_THAT(refusal_in(review(cat, "eyes: EYES_ATTACKER")),
             mentions("Until the campaign is closed"));
  CHECK_THAT(refusal_in(review(club.ann, "eyes: EYES_ALL")), mentions("FORBIDDEN"));
  CHECK_THAT(refusal_in(review(stranger)), mentions("private"));
  CHECK_THAT(exported(club.ann), mentions("EYES_ATTACKER") && !mentions("diceKey"));
  CHECK(club.ann.ask("read_audit { game_id: '" + game + "' }").audit().key().empty());
  CHECK_THAT(refusal_in(club.ann.ask("ask_advice { game_id: '" + game + "' }")),
             mentions("campaign"));
  CHECK_THAT(refusal_in(club.ann.ask(refight)), mentions("once the campaign is closed"));
  CHECK_THAT(refusal_in(club.ann.ask("rematch { game_id: '" + game + "' }")),
             mentions("FORBIDDEN"));
  CHECK_THAT(refusal_in(club.umpire.ask("delete_game { game_id: '" + game + "' }")),
             mentions("campaign"));
  CHECK(cat.ask("search_games { campaign: 'The Valley' }").search_results().total() == 1);
  CHECK_THAT(exported(club.umpire), mentions("diceKey"));

  club.season.rule("end {}");
  CHECK(review(cat).review().audit().verdict() == pb::VERDICT_SOUND);
  CHECK_THAT(text_of(review(cat)), mentions("A secret."));
  CHECK(refusal_in(club.ann.ask(refight)) == "not refused");

  club.umpire.ask("delete_campaign { campaign_id: '" + club.season.id + "' }");
  CHECK(review(club.ann).review().game().campaign_id().empty());
}

}  // namespace halfbound::test
