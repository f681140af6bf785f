#include <csignal>

#include "server/archive/analysis_queue.hpp"
#include "server/records/record_file.hpp"
#include "tests/server/archive/battles.hpp"
#include "tests/server/campaigns/season.hpp"
#include "tests/server/club/people.hpp"
#include "tests/support/scripted_game.hpp"

namespace halfbound::test {
namespace {

pb::ServerMessage ask_for_analysis(Client& reader, const std::string& game) {
  return reader.ask(fmt::format("read_analysis {{ game_id: '{}' }}", game));
}

/// Takes in pushes until one has the game's analysis or its fault.
pb::AnalysisState last_state_of(Client& reader, const std::string& game) {
  for (std::size_t next = 0;; ++next) {
    if (next == reader.pushes.size()) reader.pushes.push_back(reader.receive());
    pb::AnalysisState state = reader.pushes[next].analysis_state();
    if (state.game_id() != game) continue;
    REQUIRE((state.percent() == 100) == state.has_analysis());
    if (!state.has_analysis() && state.fault().empty()) continue;
    reader.pushes.clear();
    return state;
  }
}

/// None must be kept yet.
pb::Analysis analysed_afresh(Client& reader, const std::string& game) {
  const pb::ServerMessage reply = ask_for_analysis(reader, game);
  REQUIRE(refusal_in(reply) == "not refused");
  REQUIRE_FALSE(reply.analysis_state().has_analysis());
  const pb::AnalysisState state = last_state_of(reader, game);
  REQUIRE(state.fault().empty());
  return state.analysis();
}

/// A turn passes, and the defender resigns.
std::string play_and_resign(Pair& pair) {
  pair.attacker.order(step_to(19));
  pair.attacker.order("end_half {}");
  pair.defender.catch_up();
  pair.defender.order("end_half {}");
  pair.defender.core_order("resign {}");
  return pair.attacker.game_id;
}

/// A battle of the valley in which Ann has given an order, and Ben has resigned.
std::string fight_in_the_valley(ValleyClub& club) {
  std::string game = club.join_battle();
  club.ann.watch(game, 1);
  club.ben.watch(game, 2);
  const auto is_anns = [](const pb::Stint& stint) { return stint.side() == kAttacker; };
  while (std::ranges::none_of(summary_for(club.ann, game).stints(), is_anns)) {
    (club.ann.prompt ? club.ann : club.ben).order_at_random();
    club.ann.catch_up();
    club.ben.catch_up();
  }
  club.ben.core_order("resign {}");
  club.season.await_turn(2);
  return game;
}

pb::PlayerRecord record_read_by(Client& reader, const Client& player) {
  return reader.ask("read_player_record { user_id: '" + id_of(player) + "' }").player_record();
}

pb::Review review_in_report(const std::string& page) {
  const std::string opening = "id=\"review\">";
  const std::size_t from = page.find(opening) + opening.size();
  pb::Audit carrier;
  server::decode(Json{{"key", page.substr(from, page.find('<', from) - from)}}.dump(),
                 Encoding::kJson, carrier);
  pb::Review held;
  REQUIRE(held.ParseFromString(carrier.key()));
  return held;
}

std::int64_t analyses_kept(const RunningServer& server) {
  return persistence::open_to_read(server.database()).integer("SELECT count(*) FROM analyses");
}

void change_the_database(const RunningServer& server, const char* sql) {
  persistence::Database(server.database(), persistence::Database::Access::kWrite).run_script(sql);
}

/// A finished Germantown, which takes seconds to analyse.
std::string import_a_long_battle(const RunningServer& server, const Client& keeper) {
  static const std::string file = server::record_file(
      RandomBattle(scenario_from(contents_of(source_path("shipped/scenarios/germantown.yaml"))),
                   {1, 2})
          .record);
  return imported(server, keeper, file).game().id();
}

}  // namespace

TEST_CASE("askers of analyses take turns, each with her latest first", "[server]") {
  server::AnalysisQueue queue;
  for (const char* game : {"a1", "a2", "a3", "both"}) queue.add("Ann", game);
  for (const char* game : {"both", "b1"}) queue.add("Ben", game);
  queue.add("Ann", "a2");
  std::string order;
  while (!queue.empty()) {
    order += queue.next() + ' ';
    queue.finish(queue.next());
  }
  CHECK(order == "a2 b1 both a3 a1 ");
}

TEST_CASE("the queue of analyses is bounded, and one asker cannot fill it", "[server]") {
  server::AnalysisQueue queue;
  for (std::size_t i = 0; i < server::AnalysisQueue::kMostForOne; ++i)
    queue.add("Ann", std::to_string(i));
  CHECK_THROWS_AS(queue.add("Ann", "more"), Refused);
  CHECK_NOTHROW(queue.add("Ann", "0"));
  for (std::size_t i = 1; i < server::AnalysisQueue::kMostAskers; ++i)
    queue.add(std::to_string(i), "more");
  CHECK_THROWS_AS(queue.add("Ben", "more"), Refused);
}

TEST_CASE("a battle is analysed when asked, kept, and read the same everywhere", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  Client& ann = pair.attacker;
  const std::string game = ann.game_id;
  const Arguments command{"analyse", game, "--db", server.database(), "--json"};
  CHECK_FALSE(review(ann, game).review().may_analyse());
  CHECK_THAT(refusal_in(ask_for_analysis(ann, game)), mentions("once it is over"));
  const Outcome early = run_halfbound(command);
  CHECK((early.status == 1 && early.out.empty()));
  CHECK_THAT(early.err, mentions("once it is over"));

  play_and_resign(pair);
  const Outcome unkept = run_halfbound(command);
  CHECK(review(ann, game).review().may_analyse());
  CHECK_FALSE(record_read_by(ann, ann).battles(0).analysed());
  CHECK(analyses_kept(server) == 0);

  const pb::Analysis made = analysed_afresh(ann, game);
  CHECK(made.end() == 1);
  CHECK(take_pushes(pair.defender, pb::ServerMessage::kAnalysisState).empty());
  server.kill();
  server.start();
  ann.reconnect(server);
  CHECK(text_of(ask_for_analysis(ann, game).analysis_state().analysis()) == text_of(made));
  CHECK(text_of(review(ann, game, "ATTACKER").review().analysis()) == text_of(made));

  CHECK(run_halfbound(command).out == unkept.out);
  Json steps = Json::array();
  for (const pb::StepChance& each : made.steps())
    steps.push_back({{"step", each.step()}, {"attacker_chance", each.attacker_chance()}});
  CHECK(Json::parse(unkept.out) == Json{{"start", made.start()},
                                        {"end", 1},
                                        {"luck", made.luck()},
                                        {"play", made.play()},
                                        {"steps", steps}});
  CHECK_THAT(run_halfbound({"analyse", game, "--db", server.database()}).out,
             mentions("Duel: the ") && mentions("At the end    100%"));
  CHECK(run_halfbound({"analyse", "nothing", "--db", server.database()}).status == 1);

  const pb::PlayedBattle hers = record_read_by(ann, ann).battles(0);
  const pb::PlayedBattle his = record_read_by(ann, pair.defender).battles(0);
  CHECK((hers.analysed() && hers.title() == "Duel" && !hers.against_computer()));
  CHECK(std::abs(hers.start() - made.start()) < 1e-5);
  CHECK(std::abs(his.start() - (1 - made.start())) < 1e-5);
  CHECK(std::abs(his.luck() + made.luck()) < 1e-5);
  CHECK(std::abs(his.play() + made.play()) < 1e-5);
  CHECK((hers.end() == 1 && his.end() == 0));
  CHECK(run_halfbound({"check", "--db", server.database()}).status == 0);
}

TEST_CASE("an analysis is made again if it is old or damaged, and goes with its battle",
          "[server]") {
  const auto server = RunningServer::seeded();
  Client administrator(server, server.administrator());
  Pair pair = duel(server, no_deck);
  const std::string game = play_and_resign(pair);
  const std::string made = text_of(analysed_afresh(pair.attacker, game));
  for (const char* spoil :
       {"UPDATE analyses SET method = method - 1", "UPDATE analyses SET analysis = x'ff00'"}) {
    change_the_database(server, spoil);
    CHECK_FALSE(review(pair.attacker, game).review().has_analysis());
    CHECK(text_of(analysed_afresh(pair.attacker, game)) == made);
  }
  CHECK(analyses_kept(server) == 1);
  CHECK(refusal_in(administrator.ask("delete_game { game_id: '" + game + "' }")) == "not refused");
  CHECK(analyses_kept(server) == 0);
}

TEST_CASE("a record has its battles oldest first, and marks those against the computer",
          "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  Client& ann = pair.attacker;
  const std::string first = play_and_resign(pair);
  server.skip(1h);
  const std::string second =
      ann.ask("create_game { scenario: 'duel' sides: SIDE_ATTACKER }").game_summary().id();
  ann.ask("seat_computer { game_id: '" + second + "' seat: 2 level: COMPUTER_LEVEL_EASY }");
  ann.watch(second, 1);
  CHECK(record_read_by(ann, ann).battles_size() == 1);
  ann.core_order("resign {}");
  const pb::PlayerRecord record = record_read_by(ann, ann);
  REQUIRE(record.battles_size() == 2);
  CHECK((record.battles(0).game_id() == first && !record.battles(0).against_computer()));
  CHECK((record.battles(1).game_id() == second && record.battles(1).against_computer()));
}

TEST_CASE("an analysis that cannot be stored still reaches whoever asked", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  const std::string game = play_and_resign(pair);
  change_the_database(
      server, "CREATE TRIGGER hold BEFORE INSERT ON analyses BEGIN SELECT raise(ABORT, 'no'); END");
  CHECK(analysed_afresh(pair.attacker, game).end() == 1);
  CHECK(analyses_kept(server) == 0);
}

TEST_CASE("an analysis that fails says so, and is not tried again for a while", "[server]") {
  auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  const std::string game = play_and_resign(pair);
  // The game now begins twice.
  change_the_database(server,
                      "UPDATE steps SET payload = (SELECT payload FROM steps WHERE number = 1)"
                      " WHERE number = 2");
  CHECK(ask_for_analysis(pair.attacker, game).analysis_state().fault().empty());
  const std::string fault = last_state_of(pair.attacker, game).fault();
  CHECK_THAT(fault, mentions("could not analyse"));
  CHECK(ask_for_analysis(pair.defender, game).analysis_state().fault() == fault);
  server.skip(11min);
  CHECK(ask_for_analysis(pair.defender, game).analysis_state().fault().empty());
}

TEST_CASE("only a public battle is analysed for someone with no account", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  const std::string game = play_and_resign(pair);
  Client passer_by(server, "");
  Client member(server, server.guest("Cat"));
  CHECK_THAT(refusal_in(ask_for_analysis(passer_by, game)), mentions("NOT_SIGNED_IN"));
  CHECK_THAT(refusal_in(ask_for_analysis(member, game)), mentions("private"));
  CHECK(record_read_by(member, pair.attacker).battles().empty());
  pair.attacker.ask("describe_game { game_id: '" + game + "' visibility: VISIBILITY_PUBLIC }");
  CHECK(analysed_afresh(passer_by, game).end() == 1);
}

TEST_CASE("a sealed battle is analysed for its umpire alone, and again once it is corrected",
          "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server);
  const std::string game = fight_in_the_valley(club);
  CHECK(analysed_afresh(club.umpire, game).end() == 1);
  CHECK(record_read_by(club.umpire, club.ann).battles(0).analysed());

  CHECK_THAT(refusal_in(ask_for_analysis(club.ann, game)), mentions("campaign is closed"));
  for (const pb::Review& hers : {review(club.ann, game).review(),
                                 review_in_report(exported(server, club.ann, game, "html"))})
    CHECK((!hers.may_analyse() && !hers.has_analysis()));
  CHECK(record_read_by(club.ann, club.ann).battles().empty());

  club.season.rule("settle { battle: 1 result { winner: FACTION_SECOND } }");
  CHECK_FALSE(record_read_by(club.umpire, club.ann).battles(0).analysed());
  CHECK(analysed_afresh(club.umpire, game).end() == 0);

  club.season.rule("end {}");
  club.season.arrange("close {}");
  CHECK(review(club.ann, game).review().has_analysis());
}

TEST_CASE("a result that was only typed in has no analysis", "[server]") {
  const auto server = RunningServer::seeded();
  ValleyClub club(server, GENERATE("", "venue: VENUE_TABLE"));
  const std::string game = club.join_battle();
  club.season.rule("settle { battle: 1 result { winner: FACTION_FIRST } }");
  CHECK_FALSE(review(club.umpire, game).review().may_analyse());
  CHECK_THAT(refusal_in(ask_for_analysis(club.umpire, game)), mentions("no play to analyse"));
  CHECK(record_read_by(club.umpire, club.ann).battles().empty());
  CHECK(run_halfbound({"analyse", game, "--db", server.database()}).status == 1);
}

TEST_CASE("an exported report has its analysis, though none was kept", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair = duel(server, no_deck);
  const std::string game = play_and_resign(pair);
  const pb::Review by_command = review_in_report(
      run_halfbound({"export", game, "--db", server.database(), "--format", "html"}).out);
  CHECK((by_command.may_analyse() && by_command.analysis().end() == 1));
  CHECK(text_of(review_in_report(exported(server, pair.attacker, game, "html")).analysis()) ==
        text_of(by_command.analysis()));
  CHECK(analyses_kept(server) == 1);
}

TEST_CASE("a long analysis tells its progress, and holds up neither a request nor a stop",
          "[server]") {
  auto server = RunningServer::seeded();
  Client keeper(server, server.guest("Keeper"));
  const std::string game = import_a_long_battle(server, keeper);
  Pair pair = duel(server, no_deck);
  CHECK_FALSE(ask_for_analysis(keeper, game).analysis_state().waiting());
  CHECK(ask_for_analysis(pair.attacker, play_and_resign(pair)).analysis_state().waiting());
  pb::AnalysisState state;
  while (state.percent() == 0 && state.fault().empty()) state = keeper.receive().analysis_state();
  CHECK(state.percent() < 100);
  CHECK(server.process().stop(SIGTERM) == 0);
  CHECK(analyses_kept(server) == 0);
}

TEST_CASE("whoever loses sight of a battle while it is analysed is not sent the result",
          "[server]") {
  const auto server = RunningServer::seeded();
  Client keeper(server, server.guest("Keeper"));
  const std::string long_game = import_a_long_battle(server, keeper);
  Pair pair = duel(server, no_deck + " visibility: VISIBILITY_PUBLIC");
  const std::string game = play_and_resign(pair);
  Client passer_by(server, "");
  ask_for_analysis(keeper, long_game);
  REQUIRE(ask_for_analysis(passer_by, game).analysis_state().waiting());
  pair.attacker.ask("describe_game { game_id: '" + game + "' }");
  keeper.ask("delete_game { game_id: '" + long_game + "' }");
  CHECK(last_state_of(keeper, long_game).fault() == "There is no such game.");
  CHECK(last_state_of(passer_by, game).fault() == "You are not signed in.");
}

}  // namespace halfbound::test
