// Wherever a random game makes a secret, a twin is forked that differs only in that secret. Until
// the rules reveal it, all that the other side and a spectator can get from the two must be equal.

#include "rules/analysis/advice.hpp"
#include "rules/players/match.hpp"
#include "rules/registry.hpp"
#include "tests/rules/suite/rulings.hpp"
#include "tests/rules/suite/suite.hpp"
#include "tests/support/scripted_game.hpp"

namespace halfbound::test {
namespace {

constexpr int kLongestComparison = 25;

/// The same dice, but for one draw. That becomes 1 or 2, so that even a slim chance comes off.
class LoadedDice final : public Dice {
 public:
  LoadedDice(Dice& fair, std::uint64_t counter) : fair_(fair), counter_(counter) {}

  Draw draw(std::uint64_t counter, std::uint32_t range) override {
    Draw drawn = fair_.draw(counter, range);
    if (counter == counter_) drawn.value = std::min(range, 1 + (drawn.value % 2));
    return drawn;
  }
  [[nodiscard]] std::string commitment() const override { return fair_.commitment(); }

 private:
  Dice& fair_;
  std::uint64_t counter_;
};

/// Twins may differ in how many secret rolls they make, which would shift every later roll. So as
/// they play on, each step's rolls are all alike, until so many show that a tie must be broken.
class SteadyDice final : public Dice {
 public:
  SteadyDice(Dice& fair, std::uint64_t step) : fair_(fair), step_(step) {}

  Draw draw(std::uint64_t counter, std::uint32_t range) override {
    return {counter, fair_.draw(step_ + (++drawn_ > 100 ? drawn_ : 0), range).value};
  }
  [[nodiscard]] std::string commitment() const override { return fair_.commitment(); }

 private:
  Dice& fair_;
  std::uint64_t step_;
  std::uint64_t drawn_ = 0;
};

struct Twin {
  Game game;
  pb::Step step;
};

/// All that a viewer can get from a game, in one way or another. It may be nothing just now.
using Observe = std::string (*)(const Game& game, Side viewer);

std::string all_that_is_shown(const Game& game, Side viewer) {
  std::string shown = game.view(viewer).SerializeAsString() +
                      game.view(kNobody).SerializeAsString() +
                      game.prompt(viewer).value_or(pb::Prompt()).SerializeAsString();
  for (const pb::Query& query :
       probe_for(game.table().field().scenario).queries(game.table().open()))
    shown += game.preview(viewer, query).SerializeAsString();
  return shown;
}

std::string the_bots_choice(const Game& game, Side viewer) {
  if (!game.prompt(viewer)) return {};
  const players::Player bot = rule_set_of(game.table().field().scenario).player("bot");
  return text_of(players::computer_command(game, viewer, bot, 1));
}

std::string the_advice(const Game& game, Side viewer) {
  return game.prompt(viewer) ? text_of(analysis::advise(game, viewer)) : "";
}

bool turns_up_a_deployment(const pb::Step& step) {
  return std::ranges::any_of(step.events(), &pb::Event::has_placed_face_down,
                             &pb::RecordedEvent::event) &&
         std::ranges::any_of(step.events(), &pb::Event::has_half_began, &pb::RecordedEvent::event);
}

class SecrecyCheck {
 public:
  /// Each pair of twins is observed up to `most_observations` times.
  SecrecyCheck(const pb::ScenarioFile& file, players::MatchSeed seed, Observe observe,
               int most_observations)
      : file_(file),
        observe_(observe),
        most_observations_(most_observations),
        rule_set_(rule_set_of(file.scenario())),
        probe_(probe_for(file.scenario())),
        seed_(seed),
        dice_(seed.dice_key()) {}

  /// Adds the kind of each secret event that it varied.
  void run(std::set<std::string>& varied) {
    Game game(*rule_set_.rules);
    const pb::Step first = game.begin(file_, dice_);
    vary_minefields({game, first}, varied);
    while (!game.over()) {
      if (game.stored_steps() % 40 == 5 && compare_rulings(game) > 0) varied.emplace("ruled");
      const Game before = game;
      const pb::Command command = next_command(game);
      const pb::Step step = game.play(command, dice_);
      for (const pb::RecordedEvent& recorded : step.events()) {
        if (recorded.audience() == pb::AUDIENCE_EVERYONE) continue;
        // A failed try is compared with a game in which it was never made.
        const bool is_a_try = probe_.tries.contains(std::string(kind_of(recorded.event()).name()));
        if (is_a_try && is_public(step)) continue;
        const auto twin = is_a_try ? Twin{before, {}} : fork(before, command, recorded);
        if (!twin) continue;
        const Side viewer = recorded.audience() == only(kAttacker) ? kDefender : kAttacker;
        if (compare({game, step}, *twin, viewer) > 0)
          varied.emplace(kind_of(recorded.event()).name());
      }
    }
  }

 private:
  pb::Command next_command(const Game& game) {
    const Side side = game.pending().questions(0).side();
    return players::computer_command(game, side, rule_set_.random_player, seed_.for_player(side));
  }

  /// A game with hidden minefields is compared with one that has none.
  void vary_minefields(const Twin& real, std::set<std::string>& varied) {
    if (!file_.has_secrets()) return;
    pb::ScenarioFile bare = file_;
    bare.clear_secrets();
    Twin twin{Game(*rule_set_.rules), {}};
    twin.step = twin.game.begin(bare, dice_);
    const Side viewer = enemy_of(file_.secrets().increments().minefields(0).hidden_by());
    if (compare(real, twin, viewer) > 0) varied.emplace("minefields");
  }

  /// A dispatch is compared with none, and a hidden ruling with one that has another reason and
  /// other hearers.
  int compare_rulings(const Game& game) {
    players::BotRandom random(seed_.number, game.stored_steps());
    const Side viewer = random.chance(50) ? kAttacker : kDefender;
    const auto ruled = [&](pb::Ruling ruling, pb::Hearers hearers, const char* reason) {
      ruling.set_hearers(hearers);
      ruling.set_reason(reason);
      Twin twin{game, {}};
      twin.step = twin.game.play(by_the_umpire(ruling), dice_);
      return twin;
    };
    const pb::Hearers enemy = viewer == kAttacker ? pb::HEARERS_DEFENDER : pb::HEARERS_ATTACKER;
    const int observations = compare(
        ruled(parsed<pb::Ruling>("dispatch { text: 'Hurry' }"), enemy, ""), {game, {}}, viewer);
    const pb::Ruling ruling = random_ruling(game, random).ruling();
    try {
      return std::min(observations, compare(ruled(ruling, enemy, "One"),
                                            ruled(ruling, pb::HEARERS_NOBODY, "Two"), viewer));
    } catch (const Refused&) {
      return 0;
    }
  }

  /// The same step with the secret's die loaded, or else with another answer of the same kind.
  std::optional<Twin> fork(Game game, pb::Command command, const pb::RecordedEvent& secret) {
    if (!secret.draws().empty()) {
      LoadedDice loaded(dice_, secret.draws(0).counter());
      const pb::Step step = game.play(command, loaded);
      return Twin{game, step};
    }
    const Side side = command.author().side();
    if (secret.audience() != only(side)) return std::nullopt;
    const pb::View view = game.view(side);
    for (const pb::Order& other :
         orders_offered({game.table().field(), view}, game.prompt(side).value())) {
      if (&kind_of(other) != &kind_of(command.order()) ||
          text_of(other) == text_of(command.order()))
        continue;
      *command.mutable_order() = other;
      const pb::Step step = game.play(command, dice_);
      return Twin{game, step};
    }
    return std::nullopt;
  }

  /// True once an event that may reveal the secret has. Everything before it must be equal.
  bool revealed(const Twin& real, const Twin& twin, Side viewer) {
    const pb::SeenStep one = seen_by(viewer, real.step, real.game);
    const pb::SeenStep other = seen_by(viewer, twin.step, twin.game);
    // A secret deployment is turned up once nobody has any more to deploy.
    if (turns_up_a_deployment(real.step)) return true;
    for (int i = 0; i < std::max(one.events_size(), other.events_size()); ++i) {
      const pb::Event& heard = i < one.events_size() ? one.events(i) : other.events(i);
      const bool both = i < one.events_size() && i < other.events_size();
      if (both && heard.SerializeAsString() == other.events(i).SerializeAsString()) continue;
      INFO(text_of(one) << "\nagainst\n" << text_of(other));
      REQUIRE((probe_.reveals.contains(std::string(kind_of(heard).name())) ||
               (both && probe_.reveals.contains(std::string(kind_of(other.events(i)).name())))));
      return true;
    }
    REQUIRE(one.number() == other.number());
    return false;
  }

  /// Plays both on with the same orders. Returns how many times there was something to compare.
  int compare(Twin real, Twin twin, Side viewer) {
    int observations = 0;
    for (int steps = 0; steps < kLongestComparison && observations < most_observations_; ++steps) {
      if (revealed(real, twin, viewer) || real.game.over()) break;
      const std::string observed = observe_(real.game, viewer);
      REQUIRE((observed == observe_(twin.game, viewer)));
      if (!observed.empty()) ++observations;

      pb::Command command = next_command(real.game);
      SteadyDice for_real(dice_, ++steps_compared_);
      SteadyDice for_twin(dice_, steps_compared_);
      real.step = real.game.play(command, for_real);
      try {
        command.set_prompt_id(twin.game.prompt(command.author().side()).value().id());
        twin.step = twin.game.play(command, for_twin);
      } catch (const Refused&) {
        // Only the secret's owner may find that it makes a difference to what is legal.
        REQUIRE(command.author().side() != viewer);
        break;
      }
    }
    return observations;
  }

  const pb::ScenarioFile& file_;
  Observe observe_;
  int most_observations_;
  const RuleSetEntry& rule_set_;
  const Probe& probe_;
  players::MatchSeed seed_;
  KeyedDice dice_;
  std::uint64_t steps_compared_ = 0;
};

void check_every_secret(Observe observe, int most_observations) {
  std::set<std::string> varied;
  for (const pb::ScenarioFile& file : suite_scenarios()) {
    for (std::uint64_t number = 0; number < 2; ++number) {
      INFO(file.scenario().name() << ", game " << number);
      SecrecyCheck(file, {2, number}, observe, most_observations).run(varied);
    }
  }
  CHECK(varied == std::set<std::string>{"caches_placed", "card_read", "house_tried", "minefields",
                                        "placed_face_down", "ruled", "stake_chosen",
                                        "stress_tested_unseen"});
}

}  // namespace

TEST_CASE("games that differ only in one side's secret show the other side the same", "[random]") {
  check_every_secret(all_that_is_shown, kLongestComparison);
}

TEST_CASE("the bot's choice does not change when only its opponent's secrets do", "[random]") {
  check_every_secret(the_bots_choice, 3);
}

TEST_CASE("advice and hints do not change when only the enemy's secrets do", "[random]") {
  check_every_secret(the_advice, 1);
}

}  // namespace halfbound::test
