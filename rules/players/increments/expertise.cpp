#include "rules/players/increments/expertise.hpp"

#include "rules/increments/rules.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"
#include "rules/players/increments/bot.hpp"
#include "rules/players/increments/position.hpp"
#include "rules/players/increments/reasons.hpp"

namespace halfbound::increments::bot {
namespace {

Doctrine experts_doctrine(const KnownState& known, const pb::Prompt& prompt) {
  return doctrine_for(players::Style::kExpert,
                      players::must_attack(known, prompt.question().side()));
}

class IncrementsExpertise final : public players::Expertise {
 public:
  [[nodiscard]] players::Position position(const KnownState& known) const override {
    return position_of(known);
  }

  [[nodiscard]] const players::Network& network() const override {
    static const players::Network fitted = players::fitted_network("increments");
    return fitted;
  }

  [[nodiscard]] std::vector<players::Candidate> candidates(const KnownState& known,
                                                           const pb::Prompt& prompt,
                                                           std::uint64_t seed,
                                                           std::size_t most) const override {
    if (prompt.question().has_deploy())
      return {{play(known, prompt, seed, players::Style::kExpert)}};
    return answers(known, prompt, seed, experts_doctrine(known, prompt), most);
  }

  /// It imagines no minefield of the enemy's that has not been found.
  [[nodiscard]] Game imagine(const KnownState& known, const pb::Question& question) const override {
    pb::View open = known.view;
    pb::Secrets secrets;
    Secrets& ours = *secrets.mutable_increments();
    ours.mutable_misses()->Swap(open.mutable_increments()->mutable_misses());
    open.mutable_increments()->clear_minefields();
    for (const pb::Feature& minefield : known.view.increments().minefields()) {
      const bool found = minefield.hidden_by() == kNobody;
      *(found ? open.mutable_increments()->add_minefields() : ours.add_minefields()) = minefield;
    }
    pb::Frame half;
    half.mutable_increments()->mutable_half()->set_begun(true);
    return players::game_in_a_half(rules(), known.field, std::move(open), std::move(secrets), half,
                                   question);
  }

  [[nodiscard]] bool is_a_guess(const pb::Question& /*question*/) const override { return false; }

  [[nodiscard]] double cost_of_a_step() const override { return 2.5; }

  [[nodiscard]] std::string reason(const KnownState& known, const pb::Prompt& prompt,
                                   const pb::Order& order) const override {
    if (order.has_deploy()) return players::kReasonToDeploy;
    return reason_for({known, prompt.question().side(), experts_doctrine(known, prompt)}, prompt,
                      order.increments());
  }
};

}  // namespace

const players::Expertise& expertise() {
  static const IncrementsExpertise only;
  return only;
}

}  // namespace halfbound::increments::bot
