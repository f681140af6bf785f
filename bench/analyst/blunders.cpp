#include <iostream>

#include "bench/analyst/parts.hpp"
#include "bench/battles.hpp"
#include "bench/in_parallel.hpp"
#include "rules/analysis/rollouts.hpp"
#include "rules/players/match.hpp"

namespace halfbound::bench {
namespace {

// What is planted is a blunder only if whole rollouts, which use no network, say that it cost this
// much: first a few, and then more.
constexpr double kLeastCost = 0.15;
constexpr std::array kRolloutsToConfirm{10, 50};
constexpr std::array kKinds{"Ends its half at once", "Runs away for a half",
                            "Gives a half's orders at random"};

struct Case {
  std::size_t kind = 0;
  bool named = false;
  bool called_a_mistake = false;
};

class Planting {
 public:
  Planting(const pb::ScenarioFile& file, int number)
      : rule_set_(rule_set_of(file.scenario())),
        seed_{kAnalystSeed + 1, static_cast<std::uint64_t>(number)},
        dice_(seed_.dice_key()),
        game_(*rule_set_.rules),
        steps_{game_.begin(file, dice_)} {}

  /// Empty if it was no blunder.
  std::optional<Case> plant(std::size_t kind, int half) {
    const players::Player bot = rule_set_.player("bot");
    const auto in_a_half = [this] {
      return !game_.over() && !game_.pending().questions(0).has_deploy();
    };
    while (!game_.over() && (half_number(game_.table().progress()) < half || !in_a_half()))
      play(bot);
    if (game_.over()) return std::nullopt;
    const Game before = game_;
    const Side side = game_.table().progress().phasing();
    const std::array<players::Player, kKinds.size()> blunderers{
        [](const KnownState& /*known*/, const pb::Prompt& prompt, std::uint64_t /*seed*/) {
          return prompt.default_answer();
        },
        rule_set_.player("hide"), rule_set_.player("random")};
    while (!game_.over() && game_.table().progress().phasing() == side)
      play(game_.pending().questions(0).side() == side ? blunderers.at(kind) : bot);
    if (!cost_enough(before, side)) return std::nullopt;
    const std::uint32_t last = game_.public_steps();
    while (!game_.over()) play(bot);
    Case found{kind};
    const pb::Analysis analysis = analysis::analyse(steps_);
    for (const pb::KeyDecision& decision : analysis.decisions()) {
      if (decision.side() != side || decision.cost() <= 0 ||
          decision.step() <= before.public_steps() || decision.step() > last)
        continue;
      found.named = true;
      found.called_a_mistake =
          found.called_a_mistake || decision.judgement() == pb::JUDGEMENT_MISTAKE;
    }
    return found;
  }

 private:
  void play(const players::Player& player) {
    const Side side = game_.pending().questions(0).side();
    last_ = {game_, players::computer_command(game_, side, player, seed_.for_player(side))};
    steps_.push_back(game_.play(last_->second, dice_));
  }

  /// The order that ended the half is given again each time, so that the dice with which the next
  /// half began are no part of the cost.
  [[nodiscard]] bool cost_enough(const Game& before, Side side) const {
    analysis::Rollouts rollouts(before.table().field().scenario, {});
    return std::ranges::all_of(kRolloutsToConfirm, [&](int count) {
      double cost = 0;
      for (int i = 0; i < count; ++i) {
        const std::uint64_t seed = (kAnalystSeed * (seed_.number + 1)) + rollouts.played();
        KeyedDice dice(derived_key(seed, 0, "blunder"));
        Game after = last_->first;
        after.play(last_->second, dice);
        cost += (rollouts.play(before, seed) - rollouts.play(after, seed)) / count;
      }
      return (side == kAttacker ? cost : -cost) >= kLeastCost;
    });
  }

  const RuleSetEntry& rule_set_;
  players::MatchSeed seed_;
  KeyedDice dice_;
  Game game_;
  std::vector<pb::Step> steps_;
  std::optional<std::pair<Game, pb::Command>> last_;
};

Case plant_a_blunder(int number) {
  constexpr int kMostTries = 1000;
  for (int attempt = 0; attempt < kMostTries; ++attempt) {
    const int game = (number * kMostTries) + attempt;
    players::BotRandom random(kAnalystSeed, game);
    Planting planting(battle_numbered(number + attempt), game);
    if (const auto planted = planting.plant(number % kKinds.size(), random.between(1, 16)))
      return *planted;
  }
  throw std::runtime_error("no blunder could be planted");
}

}  // namespace

std::vector<std::string> measure_blunders(int cases) {
  const std::vector<Case> all = in_parallel(cases, plant_a_blunder);
  std::cout << "| The blunderer | Cases | Among the three named | Called a mistake "
               "|\n|---|--:|--:|--:|\n";
  for (std::size_t kind = 0; kind < kKinds.size(); ++kind) {
    std::array<int, 3> counts{};
    for (const Case& each : all) {
      if (each.kind == kind)
        counts = {counts[0] + 1, counts[1] + (each.named ? 1 : 0),
                  counts[2] + (each.called_a_mistake ? 1 : 0)};
    }
    std::cout << fmt::format("| {} | {} | {} | {} |\n", kKinds.at(kind), counts[0], counts[1],
                             counts[2]);
  }
  if (10 * std::ranges::count(all, true, &Case::named) < 8L * cases)
    return {"8 blunders in 10 are named"};
  return {};
}

}  // namespace halfbound::bench
