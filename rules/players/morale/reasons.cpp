#include "rules/players/morale/reasons.hpp"

#include <fmt/format.h>

#include "rules/morale/fire.hpp"
#include "rules/morale/move.hpp"
#include "rules/players/morale/appraisal.hpp"
#include "rules/players/morale/stakes.hpp"
#include "rules/players/wording.hpp"

namespace halfbound::morale::bot {
namespace {

std::string men_in_limbo(int men) {
  return fmt::format("{} {} in limbo", men, men == 1 ? "man" : "men");
}

class Reasoner {
 public:
  Reasoner(const BotSituation& situation, const pb::Prompt& prompt)
      : situation_(situation),
        board_(situation.board),
        question_(prompt.question().morale()),
        choices_(prompt.morale()) {}

  [[nodiscard]] std::string reason(const Order& order) const {
    switch (order.kind_case()) {
      case Order::kMove:
        return move(order.move());
      case Order::kChangeFormation:
        return formation(order.change_formation().company(), order.change_formation().formation());
      case Order::kAppear:
        return fmt::format("Bring {} out of hiding, {}.", name(order.appear().company()),
                           purpose(order.appear().company(), appearing(order.appear())));
      case Order::kFire:
        return fmt::format("Have {} fire on {}. {}", name(order.fire().company()),
                           name(order.fire().target()), volley(order.fire()));
      case Order::kCharge:
        return fmt::format("Have {} charge {}. {}", name(order.charge().company()),
                           name(order.charge().target()), melee(order.charge()));
      case Order::kRally:
        return fmt::format(
            "Rally {}, which has {}. Each weakens it, and makes a challenge likelier.",
            name(order.rally().company()),
            men_in_limbo(board_.company(order.rally().company()).limbo()));
      case Order::kChallenge:
        return challenge(order.challenge().target());
      case Order::kSearch:
        return fmt::format("Have {} search its block, which may hold a cache.",
                           name(order.search().company()));
      case Order::kHide:
        return fmt::format("Hide {}. It is safe from fire there, and can appear in any wood.",
                           name(order.hide().company()));
      case Order::kLeave:
        return fmt::format("March {} off the table, which counts toward victory.",
                           name(order.leave().company()));
      case Order::kEndHalf:
        return "End the half. No company that can still act would be better for it.";
      default:
        return answer(order);
    }
  }

 private:
  [[nodiscard]] const std::string& name(UnitId id) const { return board_.company(id).name(); }

  [[nodiscard]] std::string answer(const Order& order) const {
    switch (order.kind_case()) {
      case Order::kReact:
        return react(order.react());
      case Order::kPass:
        return "Pass. Nothing on the card would do any good now.";
      case Order::kFreeShot:
        return free_shot(order.free_shot().fire());
      case Order::kAdvance:
        return fmt::format(
            fmt::runtime(order.advance().advance()
                             ? "Advance {}. The ground ahead is worth the risk."
                             : "Keep {} where it is, which is better than the ground ahead."),
            name(question_.advance().company()));
      case Order::kStake:
        return fmt::format(
            "Stake {} of the chips. Several stakes are as good, and it is best not to be foreseen.",
            order.stake().chips());
      case Order::kGiveUp:
        return fmt::format("Give up {}, which will be missed least. It has {}.",
                           name(order.give_up().company()),
                           men_in_limbo(board_.company(order.give_up().company()).limbo()));
      default:
        return "Hide the caches at random, so that their places cannot be foreseen.";
    }
  }

  [[nodiscard]] Stance appearing(const Appear& appear) const {
    return {point_of(appear.pose()), appear.pose().facing(), FORMATION_LINE,
            board_.company(appear.company()).men()};
  }

  [[nodiscard]] std::string purpose(UnitId id, const Stance& end) const {
    const RatedCompany& piece = situation_.piece(id);
    const Appraisal appraisal(situation_, piece, end.front);
    const bool here = in_the_field(*piece.company);
    const Worth before = here ? appraisal.worth(piece.stance) : Worth{};
    const Worth after = appraisal.worth(end);
    const Box box = board_.footprint(end);
    const Point enemy = situation_.mission.nearest_enemy(box.middle);
    const Shape* place = appraisal.place();
    players::MoveGains gains{
        .arrives = place != nullptr && place->contains(box.middle) &&
                   !(here && place->contains(piece.box.middle)),
        .safer = after.danger < 0.7 * before.danger,
        .nearer = !here || appraisal.worth_to_mission(box.middle, end.formation) >
                               appraisal.worth_to_mission(piece.box.middle, end.formation) + 0.1,
        .better_ground = here && situation_.survey.footing(enemy, box) >
                                     situation_.survey.footing(enemy, piece.box),
        .in_reserve = here && situation_.line.in_reserve(id)};
    if (std::max(after.volley - before.volley, after.charge - before.charge) > 0.1)
      gains.bears_on = nearest_foe(piece, box.middle);
    return players::purpose_of(board_.field, situation_.mission.task_of(id).aim, gains);
  }

  [[nodiscard]] std::string nearest_foe(const RatedCompany& piece, Point at) const {
    for (const RatedCompany* other : situation_.neighbours(piece, at)) {
      if (other->company->side() != situation_.side) return other->company->name();
    }
    return {};
  }

  [[nodiscard]] std::string move(const Move& order) const {
    const Company& company = board_.company(order.company());
    const Stance start = starting_stance(board_, company).value();
    Path path{start.front};
    for (const pb::Point& point : order.path()) path.push_back(point_of(point));
    return fmt::format("Move {} {}.", company.name(),
                       purpose(company.id(), ending_stance(start, path, facing_in(order))));
  }

  [[nodiscard]] std::string formation(UnitId id, Formation wanted) const {
    const Company& company = board_.company(id);
    if (wanted == FORMATION_COLUMN) {
      return fmt::format("Put {} in column, to march on {}.", company.name(),
                         players::name_of(board_.field, situation_.mission.task_of(id).aim.goal));
    }
    return company.formation() == FORMATION_LINE
               ? fmt::format("Turn {} to face the enemy, so that more of it can bear.",
                             company.name())
               : fmt::format("Form {} in line, ready to fight.", company.name());
  }

  [[nodiscard]] std::string effect_on(const Company& target, const Odds& odds) const {
    std::string words =
        fmt::format("There is a {}% chance of driving it back, and {}% of costing it a man",
                    odds.falls_back(), odds.falls_back() + odds.holds_losing_men());
    if (situation_.piece(target.id()).rout > situation_.doctrine.rout)
      return words + ". It stands on an objective.";
    if (target.limbo() > 0)
      return fmt::format("{}. It already has {}.", words, men_in_limbo(target.limbo()));
    return words + ".";
  }

  [[nodiscard]] std::string volley(const Attack& attack) const {
    const Company& target = board_.company(attack.target());
    return effect_on(target, aim_at_enemy(board_, board_.company(attack.company()), target).odds());
  }

  [[nodiscard]] std::string melee(const Attack& attack) const {
    return fmt::format(
        "On level ground it has about a {:.0f}% chance of winning the melee.",
        100 * melee_chance(board_.settings, melee_chips(board_, board_.company(attack.company())),
                           melee_chips(board_, board_.company(attack.target()))));
  }

  [[nodiscard]] std::string challenge(std::uint32_t target) const {
    const auto& all = choices_.orders().challenges();
    const bool company = board_.settings.challenge_rule() == CHALLENGE_RULE_COMPANY;
    return fmt::format("Challenge {}, at {}%. {}",
                       company ? name(target) : board_.battalion(target).name(),
                       std::ranges::find(all, target, &ChallengeChoice::target)->chance(),
                       situation_.turns_left == 1 ? "A challenge that is kept now is wasted."
                                                  : "Better odds are not worth waiting for.");
  }

  [[nodiscard]] std::string react(const React& order) const {
    const UnitId acting = question_.window().company();
    const std::string attempt = fmt::format("Try the card, at {}%,",
                                            option_on(board_.view.card(), order.option()).chance());
    switch (order.option()) {
      case OPTION_FIRE:
        return fmt::format("{} for {} to fire on {}. {}", attempt, name(order.company()),
                           name(acting), volley(attack(order.company(), acting)));
      case OPTION_CHARGE:
        return fmt::format("{} for {} to charge {}, which would end its turn.", attempt,
                           name(order.company()), name(acting));
      case OPTION_FORCE_CHECK:
        return fmt::format("{} to force a check on {}, whose Reaction Level is {}.", attempt,
                           name(order.company()), situation_.piece(order.company()).level);
      default:
        return fmt::format("{} to form {} in line, facing the enemy.", attempt,
                           name(order.company()));
    }
  }

  [[nodiscard]] std::string free_shot(bool fire) const {
    const Attack& reply = question_.free_shot();
    if (!fire) {
      return fmt::format(
          "Have {} hold its fire. The answer from {} would do more harm than the shot.",
          name(reply.company()), name(reply.target()));
    }
    const Shot shot =
        stronger(choices_.free_shot().as_it_stands(), choices_.free_shot().after_turning());
    return fmt::format("Have {} fire back at {}. {}", name(reply.company()), name(reply.target()),
                       effect_on(board_.company(reply.target()), shot.odds()));
  }

  const BotSituation& situation_;
  const Board& board_;
  const Question& question_;
  const Choices& choices_;
};

}  // namespace

std::string reason_for(const BotSituation& situation, const pb::Prompt& prompt,
                       const Order& order) {
  return Reasoner(situation, prompt).reason(order);
}

}  // namespace halfbound::morale::bot
