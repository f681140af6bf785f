#include "rules/analysis/advice.hpp"

#include "rules/players/expert.hpp"
#include "rules/players/match.hpp"
#include "rules/registry.hpp"

namespace halfbound::analysis {

pb::Advice advise(const Game& game, Side side, SeatId seat) {
  const players::Expertise& expertise = *rule_set_of(game.table().field().scenario).expertise;
  pb::Advice advice;
  advice.set_side(side);
  const players::Player explaining = [&](const KnownState& known, const pb::Prompt& prompt,
                                         std::uint64_t seed) {
    *advice.mutable_order() = players::expert_order(expertise, known, prompt, seed);
    advice.set_reason(expertise.reason(known, prompt, advice.order()));
    return advice.order();
  };
  // The seed is no game's, so that the advice tells nothing of what a computer opponent will do.
  players::computer_command(game, side, explaining, 0, seat);
  return advice;
}

}  // namespace halfbound::analysis
