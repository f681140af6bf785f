#include "persistence/file.hpp"
#include "persistence/imports.hpp"
#include "server/records/record_file.hpp"
#include "tests/server/archive/battles.hpp"
#include "tests/server/campaigns/season.hpp"

namespace halfbound::test {
namespace {

pb::ServerMessage write_memoir(Client& writer, const std::string& game, const std::string& text,
                               std::int64_t written_ms = 0) {
  pb::ClientMessage request;
  request.mutable_write_memoir()->set_game_id(game);
  request.mutable_write_memoir()->set_text(text);
  request.mutable_write_memoir()->set_written_ms(written_ms);
  return writer.ask(request);
}

/// "Ann: Close.|Ben: Dice.|"
std::string memoirs_read_by(Client& reader, const std::string& game) {
  const pb::ServerMessage reply = review(reader, game);
  REQUIRE(reply.has_review());
  std::string all;
  for (const pb::Memoir& memoir : reply.review().memoirs())
    all += memoir.writer().name() + ": " + memoir.text() + "|";
  return all;
}

std::int64_t time_of_memoir(Client& reader, const std::string& game, int index = 0) {
  return review(reader, game).review().memoirs().at(index).written_ms();
}

}  // namespace

TEST_CASE("a player writes her account of a finished battle, and a stale page cannot undo it",
          "[server]") {
  const RunningServer server = RunningServer::seeded();
  Pair pair = duel(server, "visibility: VISIBILITY_PUBLIC");
  Client& ann = pair.attacker;
  const std::string id = ann.game_id;
  Client member(server, server.guest("Member"));
  Client stranger(server, "");
  CHECK_FALSE(review(ann, id).review().may_write_memoir());
  CHECK_THAT(refusal_in(write_memoir(ann, id, "Soon.")), mentions("once the battle is over"));
  ann.core_order("resign {}");
  CHECK(review(ann, id).review().may_write_memoir());
  CHECK_FALSE(review(member, id).review().may_write_memoir());
  CHECK_THAT(refusal_in(write_memoir(member, id, "I saw it.")), mentions("FORBIDDEN"));
  CHECK_THAT(refusal_in(write_memoir(ann, "none", "Where?")), mentions("NOT_FOUND"));
  CHECK_THAT(refusal_in(write_memoir(ann, id, std::string(10'001, 'a'))), mentions("at most"));

  const pb::Memoir first = write_memoir(ann, id, " Close.\n\n\n\nVery. ").memoirs().memoirs().at(0);
  CHECK(first.side() == kAttacker);
  write_memoir(pair.defender, id, "Skill.");
  CHECK(memoirs_read_by(stranger, id) == "Attacker: Close.\n\nVery.|Defender: Skill.|");
  // As after a dropped line.
  CHECK(write_memoir(ann, id, first.text()).memoirs().memoirs().at(0).written_ms() ==
        first.written_ms());

  CHECK(write_memoir(ann, id, "Dice.", first.written_ms()).has_memoirs());
  CHECK_THAT(refusal_in(write_memoir(ann, id, "Old.", first.written_ms())), mentions("STALE"));
  CHECK_THAT(refusal_in(write_memoir(ann, id, "Older.")), mentions("STALE"));
  CHECK(write_memoir(ann, id, "", first.written_ms()).has_memoirs());
  CHECK(memoirs_read_by(member, id) == "Attacker: Dice.|Defender: Skill.|");

  Client administrator(server, server.administrator());
  CHECK_THAT(refusal_in(write_memoir(pair.defender, id, "", time_of_memoir(ann, id))),
             mentions("someone else's"));
  write_memoir(administrator, id, "", time_of_memoir(ann, id));
  CHECK(memoirs_read_by(member, id) == "Defender: Skill.|");
  write_memoir(ann, id, "Again.");
  write_memoir(pair.defender, id, " ");
  CHECK(memoirs_read_by(member, id) == "Attacker: Again.|");

  write_memoir(pair.defender, id, "Last.");
  set_member(administrator, ann, "membership: MEMBERSHIP_ERASED");
  CHECK(memoirs_read_by(member, id) == "Defender: Last.|");
  CHECK(administrator.ask(fmt::format("delete_game {{ game_id: '{}' }}", id)).has_done());
}

TEST_CASE("a record carries its accounts, which its importer may delete but not write",
          "[server]") {
  const RunningServer home = RunningServer::seeded();
  Pair pair = duel(home);
  const std::string id = pair.attacker.game_id;
  pair.attacker.core_order("resign {}");
  CHECK_THAT(exported(home, pair.attacker, id, "json"), !mentions("memoirs"));
  write_memoir(pair.attacker, id, "Dice.");
  write_memoir(pair.defender, id, "Skill.");
  CHECK_THAT(exported(home, pair.attacker, id, "json"),
             mentions("Skill.") && !mentions(pair.defender.welcome.user().id()));
  pb::Record record;
  REQUIRE(server::unpack_record(exported(home, pair.attacker, id, "halfbound"), record));

  const RunningServer away = RunningServer::seeded(2);
  Client keeper(away, away.guest("Keeper"));
  for (const char* unfit : {"memoirs { writer { name: 'A' } }", "memoirs { text: 'Nameless' }",
                            "memoirs { writer { name: 'A' } text: 'B' side: 7 }"}) {
    pb::Record changed = record;
    changed.MergeFrom(parsed<pb::Record>(unfit));
    CHECK_THAT(
        outcome_of(away.api("POST", "records", server::record_file(changed), keeper.token())),
        mentions("The record is damaged"));
  }
  for (pb::Memoir& memoir : *record.mutable_memoirs()) memoir.set_written_ms(-1);
  imported(away, keeper, server::record_file(record));
  CHECK(memoirs_read_by(keeper, id) == "Attacker: Dice.|Defender: Skill.|");
  CHECK_THAT(refusal_in(write_memoir(keeper, id, "Mine.")), mentions("FORBIDDEN"));
  write_memoir(keeper, id, "", time_of_memoir(keeper, id));
  CHECK(memoirs_read_by(keeper, id) == "Defender: Skill.|");
}

TEST_CASE("an account counts against its writer's quota", "[server]") {
  RunningServer server = RunningServer::seeded();
  Pair pair = duel(server);
  Client& ann = pair.attacker;
  const std::string id = ann.game_id;
  ann.core_order("resign {}");
  server.kill();
  {
    persistence::WritableFile file(server.database());
    file.database().run("UPDATE games SET keeper = ?", ann.welcome.user().id());
    persistence::set_imported_bytes_of_game(file.database(), id, 49'999'990);
  }
  server.start();
  ann.reconnect(server);
  CHECK(write_memoir(ann, id, "Ten bytes.").has_memoirs());
  CHECK_THAT(refusal_in(write_memoir(ann, id, "Eleven here", time_of_memoir(ann, id))),
             mentions("You may keep 50 MB"));
  CHECK(write_memoir(ann, id, "Less.", time_of_memoir(ann, id)).has_memoirs());
}

TEST_CASE("an account of a campaign's battle is its side's secret until the campaign is closed",
          "[server]") {
  const RunningServer server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string id = club.join_battle();
  club.season.rule("settle { battle: 1 result { winner: FACTION_FIRST } }");
  const auto season_for = [&](const Client& reader) {
    return server.api("GET", "campaigns/" + club.season.id + ".json", "", reader.token()).body;
  };
  write_memoir(club.ann, id, "A feint.");
  write_memoir(club.umpire, id, "Both erred.");
  CHECK(write_memoir(club.ben, id, "A trap.").memoirs().memoirs_size() == 1);
  CHECK(memoirs_read_by(club.ann, id) == "Ann: A feint.|");
  CHECK(review(club.umpire, id).review().memoirs_size() == 3);
  for (const std::string& file : {exported(server, club.ben, id, "json"), season_for(club.ben)})
    CHECK_THAT(file, mentions("A trap.") && !mentions("A feint.") && !mentions("Both erred."));

  club.season.rule("end {}");
  club.season.arrange("close {}");
  CHECK(review(club.ann, id).review().memoirs_size() == 3);
  CHECK_THAT(season_for(club.ben), mentions("A feint.") && mentions("Both erred."));
}

}  // namespace halfbound::test
