#include <boost/algorithm/string/replace.hpp>

#include "tests/server/campaigns/long_road.hpp"
#include "tests/server/campaigns/whole_room.hpp"
#include "tests/server/club/people.hpp"
#include "tests/server/faults/mishaps.hpp"

namespace halfbound::test {
namespace {

/// What happens far from Ann in the first turn. Each way leads to a battle that the Reds win.
struct FarAway {
  std::vector<std::string> orders;
  std::string fates;
  bool with_letters = false;
};

/// All that Ann and an onlooker can find out through the first turn, without ids and times.
std::string found_out(const FarAway& far) {
  const auto server = RunningServer::seeded();
  LongRoadClub club(server);
  Client onlooker(server, server.guest("Onlooker"));
  std::string found;
  std::map<Client*, std::string> tags;
  const auto pry = [&] {
    for (Client* client : {&club.ann, &onlooker}) {
      pb::CampaignRoom room = club.season.read(*client, "with_letters: true");
      for (pb::Bulletin& bulletin : *room.mutable_bulletins()) bulletin.clear_time_ms();
      for (pb::Letter& letter : *room.mutable_post()->mutable_letters()) letter.clear_time_ms();
      const bool same = std::exchange(tags[client], room.history_tag()) == room.history_tag();
      room.set_history_tag(same ? "the same" : "new");
      found += fmt::format(
          "{} pushes\n{}\n{}\n{}\n{}\n", std::exchange(client->pushes, {}).size(), text_of(room),
          text_of(client->ask("list_campaigns {}").campaign_list().campaigns(0)),
          text_of(client->ask("search_games {}").search_results()),
          refusal_in(client->ask(fmt::format(
              "read_order_of_battle {{ campaign_id: '{}' battle: 1 }}", club.season.id))));
    }
  };
  club.write(club.ann, "to_member: 2", "Plans");
  pry();
  if (far.with_letters) {
    club.write(club.cat, "to_member: 1", "Wait");
    club.write(club.ben, "to_member: 2", "Yield");
    club.season.rule("delay_letter { letter: 2 turns: 2 }");
  }
  club.season.order(club.umpire, 1, far.orders);
  pry();
  club.turn();
  pry();
  club.season.rule("settle { battle: 1 result { winner: FACTION_FIRST " + far.fates + " } }");
  club.write(club.ann, "", "Any news?");
  pry();
  CHECK_THAT(
      server.api("GET", "campaigns/" + club.season.id + ".json", "", club.ann.token()).body,
      mentions("Plans") && !mentions("Blue 1") && !mentions("Wait") && !mentions("CAPTURED"));
  for (const Client* client : {&club.umpire, &club.ann, &club.ben, &club.cat})
    boost::replace_all(found, client->welcome.user().id(), "USER");
  return boost::replace_all_copy(found, club.season.id, "CAMPAIGN");
}

/// "Van at 1, Rear at 5 as of 1"
std::string forces_in(const pb::CampaignView& view) {
  std::vector<std::string> forces;
  for (const pb::Force& force : view.forces()) {
    forces.push_back(
        fmt::format("{} at {}{}", force.name(), force.place(),
                    force.as_of() == 0 ? "" : fmt::format(" as of {}", force.as_of())));
  }
  return fmt::format("{}", fmt::join(forces, ", "));
}

}  // namespace

TEST_CASE("C11: nothing that a commander is sent changes with what is beyond her sight",
          "[server]") {
  const std::vector<std::string> meet{"force: 2 march: 6", "force: 3 march: 6"};
  const std::string plain = found_out({meet});
  // Her own letter is captured in this one.
  CHECK(plain == found_out({{"force: 2 march: 6", "force: 3 split { units: 5 march: 6 }",
                             "force: 4 march: 8"},
                            "fates { unit: 5 condition { losses: 2 } }",
                            true}));
  // The comparison can tell: this march is her own.
  CHECK(plain != found_out({{meet[0], meet[1], "force: 1 march: 2"}}));
}

TEST_CASE(
    "C11: reports bring a friend's march, his battle and its game, as old as the road is long",
    "[server]") {
  const auto server = RunningServer::seeded();
  LongRoadClub club(server, boost::replace_first_copy(long_road(), "100%", "0%"));
  club.turn({"force: 2 march: 6", "force: 3 march: 6"});
  const std::string game = club.season.read(club.cat).games(0).game_id();
  const auto may_watch = [&](Client& client) {
    return client.ask("read_review { game_id: '" + game + "' }").has_review();
  };
  CHECK(may_watch(club.cat));
  club.season.rule("settle { battle: 1 result { winner: FACTION_FIRST } }");
  club.turn();
  club.turn();
  const pb::CampaignRoom before = club.season.read(club.ann);
  CHECK(forces_in(before.now()) == "Van at 1, Rear at 5 as of 1");
  CHECK(before.now().progress().holders(5) == pb::FACTION_UNSPECIFIED);
  CHECK(before.battles().empty());
  CHECK_FALSE(may_watch(club.ann));

  // Five roads take three turns.
  club.turn();
  const pb::CampaignRoom after = club.season.read(club.ann);
  CHECK(forces_in(after.now()) == "Van at 1, Rear at 6 as of 2");
  CHECK(after.now().progress().holders(5) == pb::FACTION_FIRST);
  CHECK(after.now().holders_as_of(5) == 2);
  CHECK(text_of(after.now().sightings(0)) ==
        "place: 7 faction: FACTION_SECOND least: 1 most: 4 as_of: 2");
  CHECK_THAT(text_of(after), mentions("Rear marches from P5") && mentions("The Reds take P6"));
  CHECK(after.games(0).game_id() == game);
  CHECK(may_watch(club.ann));
  const pb::CampaignRoom brief =
      club.season.read(club.ann, "history_tag: '" + before.history_tag() + "'");
  CHECK(made_whole(brief, before).bulletins_size() == after.bulletins_size());

  Client onlooker(server, server.guest("Onlooker"));
  CHECK_FALSE(may_watch(onlooker));
  CHECK(text_of(club.season.read(club.umpire, "commander: 1").now()) == text_of(after.now()));
  club.season.rule("end {}");
  const pb::CampaignRoom hers = club.season.read(club.ben, "commander: 1");
  CHECK(forces_in(hers.past(2)) == "Van at 1, Rear at 5 as of 1");
  CHECK_THAT(forces_in(club.season.read(club.ben).past(2)), mentions("Rear at 6,"));
}

TEST_CASE("C11: a battle's deadline is told only to those who know of the battle", "[server]") {
  auto server = RunningServer::seeded();
  LongRoadClub club(server);
  want_notices(server);
  club.season.arrange(
      "terms { battle_hours: 72 battle_fallback: BATTLE_FALLBACK_DRAW } "
      "only: ['battle_hours', 'battle_fallback']");
  club.turn({"force: 2 march: 6", "force: 3 march: 6"});
  const std::string game = club.season.read(club.cat).games(0).game_id();
  server.skip(49h);
  eventually([&] {
    return has_notice(server, club.ben, persistence::MessageKind::kBattleReminder) ||
           has_notice(server, club.cat, persistence::MessageKind::kBattleReminder);
  });
  server.skip(24h);
  CHECK(club.season.await_turn(2).battles(0).has_result());
  CHECK(has_notice(server, club.cat, persistence::MessageKind::kBattleOverdue));
  CHECK(!has_notice(server, club.ann, persistence::MessageKind::kBattleReminder));
  CHECK(!has_notice(server, club.ann, persistence::MessageKind::kBattleOverdue));
  const pb::CampaignRoom room = club.season.read(club.ann);
  CHECK(room.battles().empty());
  CHECK_THAT(text_of(room), !mentions(game) && !mentions("at P6"));
}

TEST_CASE("C11: a report that is captured goes to the enemy, and not to the friend", "[server]") {
  const auto server = RunningServer::seeded();
  LongRoadClub club(server);
  club.turn({"force: 4 march: 8", "force: 3 march: 4"});
  club.turn();
  club.turn();
  CHECK(forces_in(club.season.read(club.ann).now()) == "Van at 1, Rear at 5 as of 1");
  CHECK_THAT(club.letters(club.ben),
             mentions("captured: Rear is at P4, with 2 companies fit to fight: Pink 1, Pink 2."));
  CHECK(club.letters(club.cat).empty());
}

TEST_CASE("C11: couriers start with the next marches, and their fog lifts at once", "[server]") {
  const auto server = RunningServer::seeded();
  LongRoadClub club(server, boost::replace_first_copy(long_road(), "by courier", "at once"));
  club.turn({"force: 3 march: 4"});
  club.season.arrange("only: 'by_courier' terms { by_courier: true }");
  CHECK(forces_in(club.season.read(club.ann).now()) == "Van at 1, Rear at 4");
  club.turn({"force: 3 march: 5"});
  CHECK(forces_in(club.season.read(club.ann).now()) == "Van at 1, Rear at 4 as of 2");

  // A member with no force has what has reached her, and no more.
  Client dan(server, server.guest("Dan"));
  club.season.enlist(dan, 1);
  CHECK(forces_in(club.season.read(dan).now()) == "Van at 1 as of 2, Rear at 4 as of 2");
  club.turn();
  CHECK(forces_in(club.season.read(dan).now()) == "Van at 1 as of 3, Rear at 4 as of 2");

  club.season.arrange("only: 'by_courier' terms {}");
  CHECK(forces_in(club.season.read(club.ann).now()) == "Van at 1, Rear at 5");
}

}  // namespace halfbound::test
