#include "rules/players/morale/challenges.hpp"

#include <algorithm>

namespace halfbound::morale::bot {
namespace {

/// Whether the challenge could take a company out of a place that the battle turns on.
bool is_in_a_place(const BotSituation& situation, const ChallengeChoice& challenge) {
  return situation.board.settings.challenge_rule() == CHALLENGE_RULE_COMPANY &&
         situation.piece(challenge.target()).rout > situation.doctrine.rout;
}

}  // namespace

std::optional<Order> choose_challenge(const BotSituation& situation, const OrdersChoices& choices,
                                      bool companies_done) {
  const auto open = players::open_ones(choices.challenges());
  if (open.empty()) return std::nullopt;
  const View& view = situation.board.view;
  const double stock =
      situation.side == kAttacker ? view.attacker_challenges() : view.defender_challenges();
  // Odds are worth waiting for only while there are more chances to come than challenges.
  const double chances_to_come = situation.doctrine.challenges_a_turn * (situation.turns_left - 1);
  const double wanted =
      situation.doctrine.challenge_odds * chances_to_come / (chances_to_come + stock);
  const auto worth = [&situation](const ChallengeChoice* each) {
    return each->chance() *
           (1 + (is_in_a_place(situation, *each) ? situation.doctrine.challenge_in_place : 0));
  };
  const ChallengeChoice& best = *std::ranges::max(open, {}, worth);
  if (worth(&best) < (companies_done ? wanted : situation.doctrine.early_challenge))
    return std::nullopt;
  Order order;
  order.mutable_challenge()->set_target(best.target());
  return order;
}

Order choose_sacrifice(const BotSituation& situation, const GiveUpChoices& choices) {
  const auto missed = [&situation](UnitId id) {
    const RatedCompany& piece = situation.piece(id);
    // A lost company takes its men in limbo with it, and they count in no later challenge.
    return piece.company->men() - piece.company->limbo() + piece.rout;
  };
  Order order;
  order.mutable_give_up()->set_company(std::ranges::min(choices.companies(), {}, missed));
  return order;
}

}  // namespace halfbound::morale::bot
