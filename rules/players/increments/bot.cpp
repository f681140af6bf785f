#include "rules/players/increments/bot.hpp"

#include "rules/increments/deployment_rules.hpp"
#include "rules/increments/fire.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"
#include "rules/players/increments/objectives.hpp"
#include "rules/players/increments/plans.hpp"
#include "rules/players/unit_order.hpp"

namespace halfbound::increments::bot {
namespace {

/// Sorts stands for acting. Those in front go first, unless the enemy guards the charge: then they
/// wait for the rest to clear the way. Stands off the table go last, when the need is known.
/// With `shares_out_fire`, those that can fire and have few TI go before all these.
double place_in_order(const BotSituation& situation, const StandChoices& choices, bool guarded) {
  const Stand& stand = situation.board.stand(choices.stand());
  if (situation.board.progress.active_unit() == stand.id()) return -1e9;
  if (!on_table(stand)) return 1e9;
  const Point aim = where(situation.board.field, situation.mission.task_of(stand.id()).aim.goal,
                          middle_of(stand));
  const double to_go = length(aim - middle_of(stand));
  const auto fire = std::ranges::find(choices.actions(), ACTION_FIRE, &ActionChoice::action);
  if (situation.doctrine.shares_out_fire && fire != choices.actions().end() &&
      fire->objection().empty() && choices.ti_left() <= situation.board.settings.longest_fire())
    return -5e8 + (100 * choices.ti_left()) + fire->targets_size();
  if (!guarded) return to_go;
  return situation.board.troop(stand).vehicle ? -1e8 : -to_go;
}

pb::Order draw_up(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
                  players::Style style) {
  const Side side = prompt.question().side();
  const BotSituation situation(known, side, doctrine_for(style, players::must_attack(known, side)));
  players::Muster muster{deployment_rules(), situation.survey, situation.mission, {}, false};
  for (const UnitId id : prompt.question().deploy().units()) {
    const Troop troop = situation.board.troop(situation.board.stand(id));
    muster.recruits.push_back({id, longest_range(troop), is_gun(troop)});
  }
  players::BotRandom random(seed, prompt.id());
  return players::deploy_with_care(known, prompt, std::move(muster), style, random);
}

}  // namespace

std::vector<players::Candidate> answers(const KnownState& known, const pb::Prompt& prompt,
                                        std::uint64_t seed, const Doctrine& doctrine,
                                        std::size_t most) {
  players::BotRandom random(seed, prompt.id());
  const BotSituation situation(known, prompt.question().side(), doctrine);
  const Board& board = situation.board;
  const bool guarded =
      situation.must_handle_charge() && situation.guards_of(enemy_of(situation.side)) > 0;
  const auto stands = players::units_to_consider(
      prompt.increments().stands(),
      [&](const StandChoices& each) { return board.progress.active_unit() == each.stand(); },
      [&](const StandChoices& each) { return place_in_order(situation, each, guarded); });
  for (const StandChoices* stand : stands) {
    if (auto best = next_actions(situation, *stand, random, most); !best.empty()) return best;
  }
  return {{prompt.default_answer()}};
}

pb::Order play(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
               players::Style style) {
  if (prompt.question().has_deploy()) return draw_up(known, prompt, seed, style);
  return answers(known, prompt, seed,
                 doctrine_for(style, players::must_attack(known, prompt.question().side())), 1)
      .front()
      .order;
}

}  // namespace halfbound::increments::bot
