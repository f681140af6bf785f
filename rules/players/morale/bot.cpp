#include "rules/players/morale/bot.hpp"

#include <algorithm>

#include "rules/morale/deployment_rules.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"
#include "rules/players/morale/challenges.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/players/morale/plans.hpp"
#include "rules/players/morale/reactions.hpp"
#include "rules/players/morale/stakes.hpp"
#include "rules/players/unit_order.hpp"

namespace halfbound::morale::bot {
namespace {

/// Sorts companies for acting: first any with a shot, before friends mask it, then the foremost.
double place_in_order(const BotSituation& situation, const CompanyChoices& choices) {
  const Company& company = situation.board.company(choices.company());
  if (situation.board.is_active(company)) return -1e9;
  if (!on_table(company)) return 1e9;
  const auto has_a_shot = [](const ActionChoice& choice) {
    return choice.action() == ACTION_FIRE && choice.objection().empty();
  };
  const Point aim = where(situation.board.field, situation.mission.task_of(company.id()).aim.goal,
                          point_of(company.pose()));
  const double to_go = length(aim - point_of(company.pose()));
  return std::ranges::any_of(choices.actions(), has_a_shot) ? -to_go : to_go;
}

std::vector<players::Candidate> just(Order order) {
  std::vector<players::Candidate> one(1);
  *one.front().order.mutable_morale() = std::move(order);
  return one;
}

std::vector<players::Candidate> give_an_order(const BotSituation& situation,
                                              const OrdersChoices& choices,
                                              players::BotRandom& random, std::size_t most) {
  if (auto order = early_challenge(situation, choices)) return just(*order);
  const auto companies = players::units_to_consider(
      choices.companies(),
      [&](const CompanyChoices& each) {
        const Company& company = situation.board.company(each.company());
        return company.actions_spent() > 0;
      },
      [&](const CompanyChoices& each) { return place_in_order(situation, each); });
  for (const CompanyChoices* company : companies) {
    if (auto best = next_actions(situation, *company, random, most); !best.empty()) return best;
  }
  return last_orders(situation, choices, most);
}

Order stake(const Board& board, UnitId company, players::BotRandom& random) {
  const Melee& melee = board.view.melee();
  const bool charging = melee.charger().company() == company;
  Order order;
  order.mutable_stake()->set_chips(
      choose_stake(board.settings, charging ? melee.charger() : melee.charged(),
                   charging ? melee.charged() : melee.charger(), random));
  return order;
}

Order decide(const KnownState& known, const pb::Prompt& prompt, const Doctrine& doctrine,
             players::BotRandom& random) {
  const Question& question = prompt.question().morale();
  const Choices& choices = prompt.morale();
  if (question.has_stake()) return stake(Board(known), question.stake().company(), random);
  if (question.has_hide_caches()) {
    Order order;
    *order.mutable_hide_caches() = choose_hiding_places(Board(known), random);
    return order;
  }
  if (question.has_window() && random.chance(doctrine.inattention))
    return prompt.default_answer().morale();

  const BotSituation situation(known, prompt.question().side(), doctrine);
  switch (question.kind_case()) {
    case Question::kWindow:
      return choose_reaction(situation, question.window(), choices.window());
    case Question::kFreeShot:
      return choose_free_shot(situation, question.free_shot(), choices.free_shot());
    case Question::kAdvance:
      return choose_advance(situation, question.advance().company(), choices.advance());
    default:
      return choose_sacrifice(situation, choices.give_up());
  }
}

pb::Order draw_up(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
                  players::Style style) {
  const Side side = prompt.question().side();
  const BotSituation situation(known, side, doctrine_for(style, players::must_attack(known, side)));
  players::Muster muster{deployment_rules(), situation.survey, situation.mission, {}, true};
  for (const UnitId id : prompt.question().deploy().units()) {
    const RatedCompany& piece = situation.piece(id);
    muster.recruits.push_back(
        {id, piece.troop.fire > 0 ? piece.range : 0, piece.troop.limbers,
         piece.company->leader().empty() ? 0 : situation.board.settings.leader_range()});
  }
  players::BotRandom random(seed, prompt.id());
  return players::deploy_with_care(known, prompt, std::move(muster), style, random);
}

}  // namespace

std::vector<players::Candidate> answers(const KnownState& known, const pb::Prompt& prompt,
                                        std::uint64_t seed, const Doctrine& doctrine,
                                        std::size_t most) {
  players::BotRandom random(seed, prompt.id());
  if (!prompt.question().morale().has_orders())
    return just(decide(known, prompt, doctrine, random));
  return give_an_order({known, prompt.question().side(), doctrine}, prompt.morale().orders(),
                       random, most);
}

pb::Order play(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
               players::Style style) {
  if (prompt.question().has_deploy()) return draw_up(known, prompt, seed, style);
  return answers(known, prompt, seed,
                 doctrine_for(style, players::must_attack(known, prompt.question().side())), 1)
      .front()
      .order;
}

}  // namespace halfbound::morale::bot
