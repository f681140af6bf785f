#include "rules/players/morale/challenges.hpp"

#include <algorithm>

namespace halfbound::morale::bot {
namespace {

// In men sent to limbo, as plans are valued.
constexpr double kWorthOfACompany = 8;

/// Whether the challenge could take a company out of a place that the battle turns on.
bool is_in_a_place(const BotSituation& situation, const ChallengeChoice& challenge) {
  return situation.board.settings.challenge_rule() == CHALLENGE_RULE_COMPANY &&
         situation.piece(challenge.target()).rout > situation.doctrine.rout;
}

/// Each that may be made, with its chance as its worth, the best first.
std::vector<players::Candidate> open_challenges(const BotSituation& situation,
                                                const OrdersChoices& choices) {
  std::vector<players::Candidate> all;
  for (const ChallengeChoice* each : players::open_ones(choices.challenges())) {
    const double more = is_in_a_place(situation, *each) ? situation.doctrine.challenge_in_place : 0;
    all.push_back({{}, each->chance() * (1 + more)});
    all.back().order.mutable_morale()->mutable_challenge()->set_target(each->target());
  }
  std::ranges::stable_sort(all, std::greater(), &players::Candidate::worth);
  return all;
}

}  // namespace

std::optional<Order> early_challenge(const BotSituation& situation, const OrdersChoices& choices) {
  const std::vector<players::Candidate> open = open_challenges(situation, choices);
  if (open.empty() || open.front().worth < situation.doctrine.early_challenge) return std::nullopt;
  return open.front().order.morale();
}

std::vector<players::Candidate> last_orders(const BotSituation& situation,
                                            const OrdersChoices& choices, std::size_t most) {
  const View& view = situation.board.view;
  const double stock =
      situation.side == kAttacker ? view.attacker_challenges() : view.defender_challenges();
  // Odds are worth waiting for only while there are more chances to come than challenges.
  const double chances_to_come = situation.doctrine.challenges_a_turn * (situation.turns_left - 1);
  const double wanted =
      situation.doctrine.challenge_odds * chances_to_come / std::max(1.0, chances_to_come + stock);
  std::vector<players::Candidate> orders = open_challenges(situation, choices);
  orders.resize(std::min(orders.size(), std::max<std::size_t>(1, most - 1)));
  orders.push_back({{}, wanted});
  orders.back().order.mutable_morale()->mutable_end_half();
  std::ranges::stable_sort(orders, std::greater(), &players::Candidate::worth);
  orders.resize(std::min(orders.size(), most));
  for (players::Candidate& order : orders) {
    order.worth *= kWorthOfACompany / 100;
    order.last = true;
  }
  return orders;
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
