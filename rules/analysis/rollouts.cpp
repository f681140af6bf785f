#include "rules/analysis/rollouts.hpp"

#include "rules/players/match.hpp"
#include "rules/players/trial_dice.hpp"
#include "rules/registry.hpp"

namespace halfbound::analysis {
namespace {

// A battle with no turn limit might never end, so the network judges it after this many steps.
constexpr int kLongestRollout = 2000;

}  // namespace

Rollouts::Rollouts(const pb::Scenario& scenario, std::function<void()> on_step)
    : expertise_(*rule_set_of(scenario).expertise),
      bot_(rule_set_of(scenario).player("bot")),
      on_step_(std::move(on_step)) {}

double Rollouts::play(Game game, std::uint64_t seed, int halves, double lean) {
  ++played_;
  players::TrialDice dice(seed);
  const int last = half_number(game.table().progress()) + halves;
  for (int step = 0;
       step < kLongestRollout && !game.over() && half_number(game.table().progress()) < last;
       ++step) {
    const Side side = game.pending().questions(0).side();
    // The sides' seeds are far apart, or both would draw the same stake in a melee.
    game.play(players::computer_command(game, side, bot_, ((2 * seed) + side) << 20U), dice);
    ++steps_;
    if (on_step_) on_step_();
  }
  return players::attackers_chance(expertise_, game, lean);
}

}  // namespace halfbound::analysis
