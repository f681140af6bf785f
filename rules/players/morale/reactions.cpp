#include "rules/players/morale/reactions.hpp"

#include <algorithm>

#include "rules/morale/advance.hpp"
#include "rules/morale/charge.hpp"
#include "rules/morale/fire.hpp"
#include "rules/morale/window.hpp"
#include "rules/players/morale/appraisal.hpp"

namespace halfbound::morale::bot {
namespace {

// Only this many of the companies that an option may name are weighed.
constexpr int kMostNamed = 24;

class Reactions {
 public:
  Reactions(const BotSituation& situation, const Window& window)
      : situation_(situation), acting_(situation.piece(window.company())) {
    const bool yet_to_happen = window.action() != ACTION_MOVE && window.action() != ACTION_APPEAR;
    const bool whole_turn = window.action() == ACTION_RALLY || window.action() == ACTION_SEARCH ||
                            window.action() == ACTION_LEAVE;
    stopping_ = situation.doctrine.an_action * (situation.board.actions_left(*acting_.company) +
                                                (yet_to_happen ? 1 : 0) + (whole_turn ? 3 : 0));
  }

  /// The worth of the reaction if its roll succeeds. Also fills in the formation and the facing.
  double worth(React& react) const {
    const RatedCompany& named = situation_.piece(react.company());
    if (react.option() == OPTION_FORCE_CHECK) {
      if (&named == &acting_) return situation_.test(named, 0, stopping_);
      // A company that has yet to act can rally, or come back, so a check on it is worth less.
      return situation_.test(named, 0) * (named.company->actions_spent() > 0 ? 1 : 0.8);
    }
    const Appraisal appraisal(situation_, named, named.stance.front);
    if (react.option() == OPTION_FIRE) return appraisal.volley_at(acting_, stopping_);
    const double now = appraisal.worth(named.stance).staying;
    if (react.option() == OPTION_CHARGE) {
      if (!situation_.doctrine.moves) return 0;
      const pb::Pose pose = plan_charge(situation_.board, *named.company, *acting_.company).pose();
      const Stance contact = named.stance.at(point_of(pose)).facing_to(pose.facing());
      return situation_.melee(named, acting_) + stopping_ + appraisal.worth(contact).staying - now;
    }
    react.set_formation(FORMATION_LINE);
    react.set_facing(appraisal.facing_at(named.stance.front));
    const Stance line{named.stance.front, react.facing(), FORMATION_LINE, named.stance.men};
    return appraisal.worth(line).staying - now;
  }

 private:
  const BotSituation& situation_;
  const RatedCompany& acting_;
  double stopping_ = 0;
};

}  // namespace

Order choose_reaction(const BotSituation& situation, const Window& window,
                      const WindowChoices& choices) {
  const Reactions reactions(situation, window);
  Order order;
  order.mutable_pass();
  double best = 0.02;
  for (const OptionChoice* choice : players::open_ones(choices.options())) {
    const double chance = option_on(situation.board.view.card(), choice->option()).chance() / 100.0;
    for (int i = 0; i < std::min(choice->companies_size(), kMostNamed); ++i) {
      React react;
      react.set_option(choice->option());
      react.set_company(choice->companies(i));
      const double worth = chance * reactions.worth(react);
      if (worth <= best || cannot_react(situation.board, window, react)) continue;
      best = worth;
      *order.mutable_react() = react;
    }
  }
  return order;
}

Order choose_free_shot(const BotSituation& situation, const Attack& reply,
                       const FreeShotChoices& choices) {
  const RatedCompany& firer = situation.piece(reply.company());
  const RatedCompany& target = situation.piece(reply.target());
  const Shot& shot = stronger(choices.as_it_stands(), choices.after_turning());
  const int answer =
      aim_at_enemy(situation.board, *target.company, *firer.company).odds().lowered_by();
  Order order;
  order.mutable_free_shot()->set_fire(
      shot.objection().empty() &&
      situation.volley(firer, target, shot.odds().lowered_by(), answer) > 0);
  return order;
}

Order choose_advance(const BotSituation& situation, UnitId company, const AdvanceChoices& choices) {
  const RatedCompany& piece = situation.piece(company);
  const Appraisal appraisal(situation, piece, piece.stance.front);
  Order order;
  order.mutable_advance();
  if (!situation.doctrine.moves) return order;
  double best = appraisal.worth(piece.stance).staying;
  for (const int thirds : {3, 2, 1}) {
    Advance advance;
    advance.set_advance(true);
    advance.set_distance(choices.furthest() * thirds / 3);
    const Point front = piece.stance.front + piece.box.ahead * advance.distance();
    const double worth = appraisal.worth(piece.stance.at(front)).staying;
    if (worth <= best || cannot_advance(situation.board, *piece.company, advance)) continue;
    best = worth;
    *order.mutable_advance() = advance;
  }
  return order;
}

}  // namespace halfbound::morale::bot
