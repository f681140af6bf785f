#pragma once

#include <optional>

#include "rules/core/game.hpp"
#include "rules/players/network.hpp"
#include "rules/players/player.hpp"

namespace halfbound::players {

struct Candidate {
  pb::Order order;
  /// What the rules of thumb make of it, against the other candidates.
  double worth = 0;
  /// It is weighed against ending the half, and so is judged with the half ended after it.
  bool last = false;
};

/// What the expert and the analyst need to know of a rule set.
class Expertise {
 public:
  virtual ~Expertise() = default;

  [[nodiscard]] virtual Position position(const KnownState& known) const = 0;
  [[nodiscard]] virtual const Network& network() const = 0;

  /// Up to `most` legal answers that are worth trying, the likeliest first. There is at least one.
  [[nodiscard]] virtual std::vector<Candidate> candidates(const KnownState& known,
                                                          const pb::Prompt& prompt,
                                                          std::uint64_t seed,
                                                          std::size_t most) const = 0;
  /// A game that stands at this question, with a guess in place of each of the enemy's secrets.
  /// It is wanted only for a question that has several candidates.
  [[nodiscard]] virtual Game imagine(const KnownState& known,
                                     const pb::Question& question) const = 0;
  /// Whether the question is best answered at random, so that no answer is a mistake.
  [[nodiscard]] virtual bool is_a_guess(const pb::Question& question) const = 0;
  /// About how long `bot` takes over a step, against 1 in the morale game.
  [[nodiscard]] virtual double cost_of_a_step() const = 0;
  /// Why the order is a good one, in a sentence or two.
  [[nodiscard]] virtual std::string reason(const KnownState& known, const pb::Prompt& prompt,
                                           const pb::Order& order) const = 0;
};

/// Both sides', with those that are lost.
int units_in(const Game& game);
/// 1 if the attacker has won, 0 if the defender has, and 0.5 for a draw.
double attackers_score(const pb::Result& result);
Features features_of(const Expertise& expertise, const Game& game);
/// The network's log-odds of the attacker's winning a game that is not over, seen with all secrets.
double attackers_log_odds(const Expertise& expertise, const Game& game);
/// The same as a chance, with the log-odds raised by `lean`; or the score, if the game is over.
double attackers_chance(const Expertise& expertise, const Game& game, double lean = 0);

/// A game in the middle of a half, with the question put to its side's first seat. `half` is the
/// rule set's frame for a half that has begun.
Game game_in_a_half(const RuleSet& rules, const Battlefield& field, pb::View open,
                    pb::Secrets secrets, const pb::Frame& half, const pb::Question& question);

}  // namespace halfbound::players
