#include "rules/players/morale/expertise.hpp"

#include "rules/morale/rules.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"
#include "rules/players/morale/bot.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/players/morale/position.hpp"
#include "rules/players/morale/reasons.hpp"

namespace halfbound::morale::bot {
namespace {

Doctrine experts_doctrine(const KnownState& known, const pb::Prompt& prompt) {
  return doctrine_for(players::Style::kExpert,
                      players::must_attack(known, prompt.question().side()));
}

class MoraleExpertise final : public players::Expertise {
 public:
  [[nodiscard]] players::Position position(const KnownState& known) const override {
    return position_of(known);
  }

  [[nodiscard]] const players::Network& network() const override {
    static const players::Network fitted = players::fitted_network("morale");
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

  /// The Reaction Card is left out, since the rules of thumb have counted what a window costs. A
  /// cache that may be anywhere is put in a block that is yet to be searched.
  [[nodiscard]] Game imagine(const KnownState& known, const pb::Question& question) const override {
    pb::View open = known.view;
    open.mutable_morale()->clear_card();
    pb::Secrets secrets;
    if (const Setup& setup = known.field.scenario.morale(); setup.has_caches()) {
      HiddenCaches& hidden = *secrets.mutable_morale()->mutable_caches();
      hidden.set_side(setup.caches().hidden_by());
      for (const std::uint32_t block : likely_blocks(Board(known))) hidden.add_blocks(block);
    }
    pb::Frame half;
    half.mutable_morale()->mutable_half()->set_begun(true);
    return players::game_in_a_half(rules(), known.field, std::move(open), std::move(secrets), half,
                                   question);
  }

  [[nodiscard]] bool is_a_guess(const pb::Question& question) const override {
    return question.morale().has_stake() || question.morale().has_hide_caches();
  }

  [[nodiscard]] double cost_of_a_step() const override { return 1; }

  [[nodiscard]] std::string reason(const KnownState& known, const pb::Prompt& prompt,
                                   const pb::Order& order) const override {
    if (order.has_deploy()) return players::kReasonToDeploy;
    return reason_for({known, prompt.question().side(), experts_doctrine(known, prompt)}, prompt,
                      order.morale());
  }
};

}  // namespace

const players::Expertise& expertise() {
  static const MoraleExpertise only;
  return only;
}

}  // namespace halfbound::morale::bot
