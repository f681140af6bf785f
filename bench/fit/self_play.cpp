#include "bench/fit/self_play.hpp"

#include "bench/battles.hpp"
#include "bench/fit/skirmishes.hpp"
#include "rules/players/expertise.hpp"
#include "rules/players/match.hpp"

namespace halfbound::bench {
namespace {

// No benchmark uses this seed, nor a pick-up battle whose seed is below a million.
constexpr std::uint64_t kFittingSeed = 1759;
constexpr int kShippedPercent = 45;
// The chance that a position is kept, besides the first of each half turn.
constexpr int kKeptPercent = 12;
// The chance that a half turn is played badly from some point on.
constexpr int kSlipPercent = 3;

pb::ScenarioFile battle_for(std::uint32_t number, players::BotRandom& random) {
  static const ScenarioSet shipped = ScenarioSet::shipped();
  if (number >= kBattlesToFit) return skirmish(random);
  if (!random.chance(kShippedPercent)) return generated_battle(number % 1'000'000);
  return shipped.entries()[random.between(0, static_cast<int>(shipped.entries().size()) - 1)].file;
}

}  // namespace

PlayedGame self_play(std::uint32_t number) {
  players::BotRandom random(kFittingSeed, std::uint64_t{number} << 8U);
  const pb::ScenarioFile file = battle_for(number, random);
  const RuleSetEntry& rule_set = rule_set_of(file.scenario());
  const players::Player bot = rule_set.player("bot");
  const std::array<players::Player, 4> slips{
      rule_set.player("random"), rule_set.player("hide"), rule_set.player("rush"),
      [](const KnownState& /*known*/, const pb::Prompt& prompt, std::uint64_t /*seed*/) {
        return prompt.default_answer();
      }};
  const players::MatchSeed seed{kFittingSeed, number};
  KeyedDice dice(seed.dice_key());
  Game game(*rule_set.rules);
  game.begin(file, dice);
  PlayedGame played{file.scenario().rules_case(), file.scenario().name()};
  const players::Player* slip = nullptr;
  for (int half = -1, sound_orders = 0; !game.over();) {
    const pb::Progress& progress = game.table().progress();
    const bool begins = std::exchange(half, half_number(progress)) != half_number(progress);
    if (begins) {
      slip = random.chance(kSlipPercent) ? &slips.at(random.between(0, slips.size() - 1)) : nullptr;
      sound_orders = random.between(-6, 12);
    }
    if (begins || random.chance(kKeptPercent))
      played.positions.push_back(players::features_of(*rule_set.expertise, game));
    const Side side = game.pending().questions(0).side();
    const bool slips_now = slip != nullptr && side == progress.phasing() && --sound_orders < 0;
    game.play(players::computer_command(game, side, slips_now ? *slip : bot, seed.for_player(side)),
              dice);
  }
  played.score = static_cast<float>(players::attackers_score(game.table().progress().result()));
  return played;
}

}  // namespace halfbound::bench
