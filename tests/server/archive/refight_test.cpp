#include "rules/core/rewind.hpp"
#include "rules/registry.hpp"
#include "server/records/history.hpp"
#include "server/records/inspection.hpp"
#include "tests/rules/suite/suite.hpp"
#include "tests/server/archive/battles.hpp"

namespace halfbound::test {
namespace {

/// The table, with every secret of the rules', just before each half began for the last time.
std::map<std::pair<int, Side>, std::string> tables_before_halves(
    const std::vector<pb::Step>& steps) {
  std::map<std::pair<int, Side>, std::string> tables;
  const std::vector<bool> undone = undone_among(steps);
  Game game = game_for(steps.front());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    game.replay(steps[i], [&](const pb::RecordedEvent& recorded) {
      if (undone[i] || !recorded.event().has_half_began()) return;
      const pb::HalfBegan& half = recorded.event().half_began();
      pb::View view = game.table().whole_view();
      view.mutable_progress()->clear_turn();
      view.mutable_progress()->clear_phasing();
      tables[{half.turn(), half.phasing()}] = text_of(view);
    });
  }
  return tables;
}

std::string refight_of(const std::string& id, int turn, const std::string& terms) {
  return fmt::format(
      "create_game {{ refight {{ game_id: '{}' turn: {} phasing: SIDE_DEFENDER }} {} }}", id, turn,
      terms);
}

/// What a refight must carry over: both heaps and the frames, and who is asked what.
std::string position_of(const Game& game) {
  pb::View view = game.whole_view();
  view.clear_standing_orders();
  pb::Pending frames;
  *frames.mutable_frames() = game.pending().frames();
  return text_of(view) + text_of(secrets_of_play(game.table())) + text_of(frames);
}

/// Takes up the game, and plays that many orders at random.
pb::Record record_of_refight(const server::Opening& opening, std::size_t orders) {
  const players::MatchSeed seed{16, opening.position.value().public_steps()};
  const RuleSetEntry& rule_set = rule_set_of(opening.file.scenario());
  KeyedDice dice(seed.dice_key());
  Game game(*rule_set.rules);
  pb::Record record;
  *record.add_steps() = game.begin_at(opening.file, opening.position.value(), dice);
  for (; orders > 0 && !game.over(); --orders) {
    const Side side = game.pending().questions(0).side();
    *record.add_steps() = game.play(
        players::computer_command(game, side, rule_set.random_player, seed.for_player(side)), dice);
  }
  return record;
}

}  // namespace

TEST_CASE("a refight starts from the table as any half began, and plays to an end", "[random]") {
  for (const pb::ScenarioFile& file : suite_scenarios()) {
    INFO(file.scenario().name());
    const RandomBattle battle(file, {14, 0});
    const auto tables = tables_before_halves(battle.steps);
    REQUIRE(tables.size() >= 2);
    std::size_t number = 0;
    for (const auto& [half, table] : tables) {
      ++number;
      if (number % 3 != 2 && number != tables.size()) continue;
      const pb::ScenarioFile from = server::file_from(battle.steps, half.first, half.second);
      const RandomBattle refight(from, {15, number}, number == tables.size() ? 5000 : 1);
      CHECK(tables_before_halves(refight.steps).at(half) == table);
      if (number == tables.size()) CHECK_FALSE(refight.record.dice_key().empty());
    }
  }
}

TEST_CASE("a refight is a new game with new dice, against a person or the computer", "[server]") {
  const RunningServer server = RunningServer::real();
  Pair pair(server, "first-battle", Encoding::kBinary, "visibility: VISIBILITY_CLUB");
  const std::string id = pair.attacker.game_id;
  Client reviewer(server, server.guest("Reviewer"));
  pair.play_until([&] { return pair.attacker.view.progress().phasing() == kDefender; });
  CHECK_THAT(refusal_in(reviewer.ask(refight_of(id, 1, "sides: SIDE_DEFENDER"))),
             mentions("not over yet"));
  pair.attacker.core_order("resign {}");
  CHECK_THAT(refusal_in(reviewer.ask(refight_of(id, 2, "sides: SIDE_DEFENDER"))),
             mentions("no such half turn"));
  CHECK_THAT(
      refusal_in(reviewer.ask(refight_of(id, 1, "sides: SIDE_DEFENDER scenario: 'germantown'"))),
      mentions("MALFORMED"));
  CHECK_FALSE(
      token_in(reviewer.ask(refight_of(id, 1, "sides: SIDE_DEFENDER")).game_summary()).empty());

  const pb::GameSummary game =
      reviewer.ask(refight_of(id, 1, "sides: SIDE_DEFENDER computer: COMPUTER_LEVEL_FULL"))
          .game_summary();
  CHECK(game.refight_of().game_id() == id);
  reviewer.watch(game.id(), 2);
  CHECK(reviewer.asked() == "orders");
  const pb::GameBegan began = reviewer.steps[0].events(0).game_began();
  CHECK_FALSE(began.scenario().guided());
  CHECK(began.dice_commitment() != pair.attacker.steps[0].events(0).game_began().dice_commitment());
  for (int i = 0; i < reviewer.view.morale().companies_size(); ++i)
    CHECK(text_of(reviewer.view.morale().companies(i)) ==
          text_of(pair.attacker.view.morale().companies(i)));

  reviewer.core_order("resign {}");
  const pb::GameSummary again =
      reviewer.ask(fmt::format("rematch {{ game_id: '{}' }}", game.id())).game_summary();
  CHECK(text_of(again.refight_of()) == text_of(game.refight_of()));
  CHECK(again.standing().phasing() == kDefender);
}

TEST_CASE("a refight takes up the table and the frames just after a step of any kind", "[random]") {
  std::set<std::string> asked;
  for (const pb::ScenarioFile& file : suite_scenarios()) {
    // An odd number brings the umpire's rulings too.
    const RandomBattle battle(file, {14, 1}, 150);
    Game game = game_for(battle.steps.front());
    std::set<std::string> asked_here;
    for (const pb::Step& step : battle.steps) {
      game.replay(step);
      if (!is_public(step) || game.over()) continue;
      const pb::Question& question = game.pending().questions(0);
      std::string kind = question.has_deploy() ? "deploy" : "increments";
      if (question.has_morale()) kind = kind_of(question.morale()).name();
      if (!asked_here.insert(kind).second && game.public_steps() % 70 != 0) continue;
      asked.insert(kind);
      INFO(file.scenario().name() << ", step " << game.public_steps() << ", " << kind);
      pb::Refight from;
      from.set_after_step(game.public_steps());
      const pb::Record record =
          record_of_refight(server::opening_of_refight(battle.steps, from), 8);
      CHECK_NOTHROW(server::inspect_record(record));
      CHECK(position_of(server::opening_in(record.steps(0)).position.value()) == position_of(game));
    }
  }
  for (const char* kind : {"deploy", "hide_caches", "increments", "orders", "stake", "window"})
    CHECK(asked.contains(kind));
}

TEST_CASE("a refight from the middle of a melee is a game like any other", "[server]") {
  const auto server = RunningServer::seeded(1, {"--no-rate-limits"});
  Pair pair(server, "duel", Encoding::kBinary, "visibility: VISIBILITY_CLUB");
  Client mate(server, server.guest("Mate"));
  join_side(pair.attacker, mate);
  pair.attacker.core_order("hand_over { to_seat: 3 units: 2 }");
  pair.attacker.order("charge { company: 1 target: 3 }");
  pair.catch_up();
  REQUIRE(pair.defender.asked() == "window");
  const std::uint32_t window = pair.defender.steps.back().number();
  pair.defender.order("pass {}", pb::SPAN_ALWAYS);
  const std::uint32_t melee = pair.defender.steps.back().number();
  pair.attacker.core_order("resign {}");

  Client ann(server, server.guest("Ann"));
  const auto after = [&](const std::string& game, std::uint32_t step) {
    return ann.ask(fmt::format(
        "create_game {{ refight {{ game_id: '{}' after_step: {} turn: 9 }} sides: SIDE_DEFENDER "
        "computer: COMPUTER_LEVEL_EASY }}",
        game, step));
  };
  const std::string old = pair.attacker.game_id;
  CHECK_THAT(refusal_in(after(old, 0)), mentions("no such step"));
  CHECK_THAT(refusal_in(after(old, melee + 1)), mentions("over by then"));
  CHECK_THAT(refusal_in(after(old, melee + 2)), mentions("no such step"));
  ann.watch(after(old, window).game_summary().id(), 2);
  CHECK(ann.asked() == "window");
  ann.ask(fmt::format("unwatch {{ game_id: '{}' }}", ann.game_id));

  const pb::GameSummary game = after(old, melee).game_summary();
  CHECK(game.refight_of().turn() == 1);
  CHECK(game.refight_of().after_step() == melee);
  ann.watch(game.id(), 2);
  CHECK(ann.asked() == "stake");
  CHECK(ann.view.standing_orders().empty());
  CHECK(ann.view.commanders_size() == 2);
  while (!ann.view.progress().has_result()) {
    if (ann.prompt) {
      ann.order_at_random();
    } else {
      ann.receive();
    }
  }
  CHECK(review(ann, game.id()).review().audit().verdict() == pb::VERDICT_SOUND);

  const RunningServer elsewhere = RunningServer::real();
  Client keeper(elsewhere, elsewhere.guest("Keeper"));
  const pb::GameSummary copy =
      imported(elsewhere, keeper, exported(server, ann, game.id(), "halfbound")).game();
  CHECK(text_of(copy.refight_of()) == text_of(game.refight_of()));
  CHECK(whole_replay(keeper, copy.id(), pb::EYES_ALL) ==
        whole_replay(ann, game.id(), pb::EYES_ALL));

  // Neither a rematch, nor a refight of its first half, can begin before it did.
  const std::array<std::string, 2> again{
      fmt::format("rematch {{ game_id: '{}' }}", game.id()),
      fmt::format("create_game {{ refight {{ game_id: '{}' turn: 1 phasing: SIDE_ATTACKER }} "
                  "sides: SIDE_ATTACKER }}",
                  game.id())};
  for (const std::string& request : again) {
    ann.watch(ann.ask(request).game_summary().id(), 1);
    CHECK(ann.asked() == "stake");
  }
}

TEST_CASE("the first order of a refight from a step can be undone", "[server]") {
  const auto server = RunningServer::seeded();
  Pair pair(server, "duel", Encoding::kBinary, "house_rules { name: 'reaction_deck' value: 0 }");
  Client& ann = pair.attacker;
  ann.order("move { company: 2 path { x: 3000 y: 1100 } }");
  ann.core_order("resign {}");
  const std::string old = ann.game_id;
  ann.watch(ann.ask("create_game { refight { game_id: '" + old +
                    "' after_step: 2 } sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_FULL }")
                .game_summary()
                .id(),
            1);
  const std::string before = text_of(ann.view);
  CHECK(ann.view.progress().active_unit() == 2);
  CHECK_FALSE(ann.undo.has_value());
  ann.order("move { company: 2 path { x: 3000 y: 1200 } }");
  CHECK(ann.core_order(fmt::format("undo {{ step: {} }}", ann.undo.value().step())).has_accepted());
  CHECK(text_of(ann.view) == before);
}

}  // namespace halfbound::test
