#include <cmath>
#include <set>

#include "rules/analysis/analysis.hpp"
#include "rules/analysis/leaning.hpp"
#include "rules/players/match.hpp"
#include "rules/players/network.hpp"
#include "rules/players/trial_dice.hpp"
#include "rules/registry.hpp"
#include "tests/harness/files.hpp"
#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

/// A scripted battle that keeps all its steps.
struct Recorded : Battle {
  explicit Recorded(const Position& position) : Battle(position), all(steps) {}

  void give(Side side, const std::string& text, Rolls d100s = {}) {
    order(side, text, d100s);
    all.insert(all.end(), steps.begin(), steps.end());
  }

  std::vector<pb::Step> all;
};

bool close(double one, double other) { return std::abs(one - other) < 1e-6; }

/// The Americans have won, unless a last challenge at 40% breaks them.
Position last_challenge() {
  return {.americans = {line(10, 5, 0, "limbo: 4")},
          .british = {line(60, 55, 180)},
          .settings = "attacker_challenges: 0, defender_challenges: 1",
          .victory = "{turn_limit: {turns: 1, winner: attacker}}, {break_point: {lost: 50%}}"};
}

}  // namespace

TEST_CASE("a last challenge is worth just its odds, and is the roll that mattered") {
  const bool succeeds = GENERATE(true, false);
  Recorded b(last_challenge());
  b.give(kAmericans, "end_half {}");
  b.give(kBritish, move(2, {{60, 54}}));
  b.give(kBritish, move(2, {{60, 53}}));
  b.give(kBritish, "challenge { target: 1 }", {succeeds ? 40 : 41});
  REQUIRE(b.game.over());
  const pb::Analysis analysis = analysis::analyse(b.all);
  REQUIRE(analysis.rolls_size() == 1);
  CHECK(analysis.rolls(0).step() == b.game.public_steps());
  CHECK(close(analysis.rolls(0).expected(), 0.6));
  CHECK(close(analysis.luck(), succeeds ? -0.6 : 0.4));
  CHECK(close(analysis.usual_luck(), std::sqrt(0.24)));
  CHECK(analysis.end() == (succeeds ? 0 : 1));
  // The chance is near to the true one, though the network has seen no such battle.
  CHECK(std::abs(analysis.steps(1).attacker_chance() - 0.6) < 0.15);
}

TEST_CASE("throwing away a won battle is a mistake, and no luck") {
  Recorded b({.americans = {line(30, 20, 0)},
              .british = {far_british},
              .settings = "attacker_challenges: 0, defender_challenges: 0",
              .terrain = "{kind: square, name: Green, at: [30, 27], size: 6}",
              .victory = "{hold_places: {side: attacker, all_of: Green}}, "
                         "{turn_limit: {turns: 1, winner: defender}}"});
  b.give(kAmericans, "end_half {}");
  b.give(kBritish, "end_half {}");
  const pb::Analysis analysis = analysis::analyse(b.all);
  CHECK(analysis.start() > 0.85);
  CHECK(analysis.luck() == 0);
  CHECK(close(analysis.play(), -analysis.start()));
  REQUIRE(analysis.decisions_size() == 1);
  const pb::KeyDecision& decision = analysis.decisions(0);
  CHECK(decision.judgement() == pb::JUDGEMENT_MISTAKE);
  CHECK(decision.side() == kAmericans);
  CHECK(decision.step() == 2);
  CHECK(close(decision.cost(), 1));
  CHECK_THAT(decision.advice().reason(), mentions("Green"));
}

TEST_CASE("an order that makes no difference is never called a mistake") {
  Recorded b(last_challenge());
  b.give(kAmericans, "rally { company: 1 }", {1});
  b.give(kBritish, move(2, {{GENERATE(55.0, 65.0), 55}}));
  b.give(kBritish, move(2, {{60, 57}}));
  b.give(kBritish, "challenge { target: 1 }", {90});
  const pb::Analysis analysis = analysis::analyse(b.all);
  CHECK(std::ranges::count(analysis.decisions(), pb::JUDGEMENT_MISTAKE,
                           &pb::KeyDecision::judgement) == 0);
}

TEST_CASE("a roll that was taken back is no luck") {
  Recorded b(last_challenge());
  const Game start = b.game;
  b.give(kAmericans, "rally { company: 1 }", {100});
  const bool undone = GENERATE(true, false);
  if (undone) {
    b.all.push_back(b.game.rewind(b.command(kAmericans, ""), start, b.dice));
    b.give(kAmericans, "end_half {}");
  }
  b.give(kBritish, "end_half {}");
  const pb::Analysis analysis = analysis::analyse(b.all);
  INFO(text_of(analysis));
  CHECK((undone ? analysis.luck() == 0 : analysis.luck() > 0));
  CHECK(analysis.rolls().empty() == undone);
}

TEST_CASE("an analysis of a club's own battle has every step, adds up, and can be stopped",
          "[random]") {
  const std::string name = GENERATE("close-tower", "crowded-ford");
  const pb::ScenarioFile file =
      scenario_from(contents_of(source_path("tests/rules/suite/scenarios/" + name + ".yaml")));
  const RuleSetEntry& rule_set = rule_set_of(file.scenario());
  KeyedDice dice(derived_key(1, 0, "dice"));
  Game game(*rule_set.rules);
  std::vector<pb::Step> steps{game.begin(file, dice)};
  while (steps.size() < 12) {
    const Side side = game.pending().questions(0).side();
    steps.push_back(
        game.play(players::computer_command(game, side, rule_set.player("easy"), 1), dice));
  }
  pb::Command resignation = steps.back().command();
  resignation.mutable_order()->mutable_resign();
  steps.push_back(game.play(resignation, dice));

  std::vector<double> progress;
  const pb::Analysis analysis =
      analysis::analyse(steps, [&progress](double done) { progress.push_back(done); });
  CHECK(std::ranges::is_sorted(progress));
  CHECK(progress.back() == 1);
  REQUIRE(analysis.steps_size() == static_cast<int>(game.public_steps()));
  double luck = 0;
  for (std::uint32_t number = 1; const pb::StepChance& step : analysis.steps()) {
    CHECK(step.step() == number++);
    CHECK(std::abs(step.attacker_chance() - 0.5) <= 0.5);
    luck += step.luck();
  }
  CHECK(close(luck, analysis.luck()));
  CHECK(analysis.end() == (resignation.author().side() == kAttacker ? 0 : 1));
  CHECK_THROWS_AS(analysis::analyse(steps, [](double /*done*/) { throw std::range_error("stop"); }),
                  std::range_error);
}

TEST_CASE("rollouts outweigh the network as they mount up, and tell on their neighbours") {
  const auto chance_after = [](int rollouts, std::size_t at) {
    const std::vector<analysis::Sounding> soundings{{0, rollouts, 0.9 * rollouts}, {}, {}};
    return players::chance_from(analysis::leans_at(soundings)[at].by);
  };
  CHECK(chance_after(0, 0) == 0.5);
  CHECK(chance_after(4, 0) < 0.7);
  CHECK(std::abs(chance_after(10'000, 0) - 0.9) < 0.005);
  CHECK(chance_after(100, 0) > chance_after(100, 1));
  CHECK(chance_after(100, 2) > 0.7);
}

TEST_CASE("a hundred trial throws give every face of each d100 once") {
  std::array<std::set<std::uint32_t>, 3> faces;
  for (int number = 0; number < 100; ++number) {
    players::TrialDice dice(7, number, 100);
    for (auto& seen : faces) seen.insert(dice.draw(0, 100).value);
  }
  for (const auto& seen : faces) CHECK((seen.size() == 100 && *seen.rbegin() == 100));
}

}  // namespace halfbound::test
