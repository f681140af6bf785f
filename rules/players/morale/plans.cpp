#include "rules/players/morale/plans.hpp"

#include <algorithm>

#include "rules/morale/action.hpp"
#include "rules/morale/charge.hpp"
#include "rules/morale/play.hpp"
#include "rules/morale/troops.hpp"
#include "rules/players/exit_aims.hpp"
#include "rules/players/morale/manoeuvres.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/players/shortlist.hpp"

namespace halfbound::morale::bot {
namespace {

// Only this many of the best first manoeuvres are tried with a second.
constexpr std::size_t kFollowedUp = 7;
constexpr std::size_t kMostTried = 12;
constexpr double kSearching = 20;
constexpr double kLeaving = 20;
// The value of Task::haste when there are two turns to spare.
constexpr double kTimeToSpare = 1.0 / 3;

/// What a company would do first, and what its turn would come to.
struct Plan {
  Action action = ACTION_UNSPECIFIED;
  double value = 0;
  UnitId target = 0;
  Manoeuvre step;

  [[nodiscard]] bool like(const Plan& other) const {
    return action == other.action && target == other.target &&
           step.end.formation == other.step.end.formation &&
           length(step.end.front - other.step.end.front) < players::kSameSpot;
  }
};

class Planner {
 public:
  Planner(const BotSituation& situation, const CompanyChoices& choices)
      : situation_(situation),
        choices_(choices),
        piece_(situation.piece(choices.company())),
        company_(*piece_.company),
        start_(on_table(company_)
                   ? piece_.stance
                   : Stance{point_of(choices.entry()), 0, FORMATION_COLUMN, company_.men()}),
        appraisal_(situation, piece_, hidden(company_) ? aim_point() : start_.front),
        manoeuvres_(situation, appraisal_, company_),
        here_(in_the_field(company_) ? appraisal_.worth(start_) : off_the_field()) {}

  std::vector<players::Candidate> choose(players::BotRandom& random, std::size_t most) {
    plan_steps();
    plan_attacks();
    plan_whole_turns();
    const Doctrine& doctrine = situation_.doctrine;
    const players::Shortlisting terms{most, kMostTried, here_.staying + doctrine.least_gain,
                                      doctrine.noise};
    return players::shortlist(plans_, terms, random, [this](const Plan& plan) {
      pb::Order order;
      *order.mutable_morale() = order_for(plan);
      return cannot_do(situation_.board, situation_.side, order.morale()) ? std::nullopt
                                                                          : std::optional(order);
    });
  }

 private:
  [[nodiscard]] const ActionChoice* open(Action action) const {
    const auto found = std::ranges::find(choices_.actions(), action, &ActionChoice::action);
    return found != choices_.actions().end() && found->objection().empty() ? &*found : nullptr;
  }

  [[nodiscard]] Point aim_point() const {
    return where(situation_.board.field, situation_.mission.task_of(company_.id()).aim.goal);
  }

  /// A hidden company is safe, and one action away from the wood that is nearest its aim.
  [[nodiscard]] double worth_of_hiding() const {
    const Doctrine& doctrine = situation_.doctrine;
    double best = -1e6;
    for (const Point spot : ambush_spots(situation_.board.field))
      best = std::max(best, appraisal_.worth_to_mission(spot, FORMATION_LINE));
    // While there is time to get there later, the company loses nothing by waiting.
    const players::Task& task = situation_.mission.task_of(company_.id());
    if (!task.aim.wanted && task.haste < kTimeToSpare)
      best = std::max(best, appraisal_.worth_to_mission(aim_point(), FORMATION_LINE));
    return best + doctrine.lurking + (4 * doctrine.flight);
  }

  [[nodiscard]] Worth off_the_field() const {
    if (hidden(company_)) return {worth_of_hiding()};
    // Waiting at the edge is safe, but it is no way to fight.
    const double idling = on_table(company_) ? 0 : 1;
    return {appraisal_.worth_to_mission(start_.front, FORMATION_COLUMN) - idling};
  }

  [[nodiscard]] std::vector<Manoeuvre> first_steps() const {
    const Doctrine& doctrine = situation_.doctrine;
    if (!on_table(company_) && !doctrine.shows_itself) return {};
    if (hidden(company_)) return manoeuvres_.appearances();
    std::vector<Manoeuvre> steps;
    if (open(ACTION_MOVE) != nullptr && (doctrine.moves || !on_table(company_)))
      steps = manoeuvres_.moves(start_);
    if (open(ACTION_CHANGE_FORMATION) != nullptr)
      std::ranges::move(manoeuvres_.formations(start_), std::back_inserter(steps));
    return steps;
  }

  /// The best that one more move or change of formation could make of a stance.
  [[nodiscard]] double follow_up(const Stance& stance) const {
    std::vector<Manoeuvre> steps = manoeuvres_.formations(stance);
    if (situation_.doctrine.moves)
      std::ranges::move(manoeuvres_.onward(stance), std::back_inserter(steps));
    double best = -1e6;
    for (const Manoeuvre& step : steps) {
      const Worth there = appraisal_.worth(step.end);
      best = std::max(best, there.staying - there.window - situation_.doctrine.least_gain);
    }
    return best;
  }

  void plan_steps() {
    const int more = choices_.actions_left() - 1;
    for (Manoeuvre& step : first_steps()) {
      const Worth there = appraisal_.worth(step.end);
      const double alone = there.staying - there.window;
      const double attack = std::max({0.0, more * (there.volley - there.window),
                                      std::min(more, 1) * (there.charge - there.window)});
      best_single_step_ = std::max(best_single_step_, alone - here_.staying);
      step.toll = there.window;
      plans_.push_back({step.action, alone + attack, 0, std::move(step)});
    }
    if (more == 0) return;
    std::ranges::stable_sort(plans_, std::greater(), &Plan::value);
    for (std::size_t i = 0; i < plans_.size(); ++i) {
      Plan& plan = plans_[i];
      if (i < kFollowedUp || plan.step.promising)
        plan.value = std::max(plan.value, follow_up(plan.step.end) - plan.step.toll);
    }
  }

  void plan_attacks() {
    const double aggression = situation_.doctrine.aggression;
    const int more = choices_.actions_left() - 1;
    if (const ActionChoice* fire = open(ACTION_FIRE); fire != nullptr && aggression > 0) {
      for (const UnitId target : fire->targets()) {
        const double volley =
            (aggression * appraisal_.volley_at(situation_.piece(target))) - here_.window;
        const double after = more > 0 ? std::max(volley, best_single_step_) : 0;
        plans_.push_back({ACTION_FIRE, here_.staying + volley + after, target});
      }
    }
    const ActionChoice* charge = open(ACTION_CHARGE);
    if (charge == nullptr || aggression == 0 || !situation_.doctrine.moves) return;
    for (const UnitId id : charge->targets()) {
      const RatedCompany& target = situation_.piece(id);
      const pb::Pose pose = plan_charge(situation_.board, company_, *target.company).pose();
      const Worth there = appraisal_.worth(start_.at(point_of(pose)).facing_to(pose.facing()));
      const double melee = aggression * situation_.melee(piece_, target);
      // Averaged, since a charger that loses will not stay where it fought.
      const double staying = (there.staying + here_.staying) / 2;
      plans_.push_back({ACTION_CHARGE, staying + melee - there.window, id});
    }
  }

  void plan_whole_turns() {
    const double idle = here_.staying - here_.window;
    if (open(ACTION_SEARCH) != nullptr) plans_.push_back({ACTION_SEARCH, idle + kSearching});
    if (open(ACTION_LEAVE) != nullptr && situation_.doctrine.moves &&
        players::should_leave(situation_.known, situation_.side,
                              situation_.mission.task_of(company_.id()))) {
      plans_.push_back({ACTION_LEAVE, idle + kLeaving});
    }
    if (open(ACTION_HIDE) != nullptr && situation_.doctrine.moves)
      plans_.push_back({ACTION_HIDE, worth_of_hiding() - here_.window - company_.limbo()});
    if (open(ACTION_RALLY) == nullptr) return;
    const Settings& settings = situation_.board.settings;
    const int middle_from = settings.rally_middle_from();
    const int high_from = settings.rally_high_from();
    const auto worth = [this](int men) { return situation_.worth_of_return(piece_, men); };
    const double expected = (((middle_from - 1) * worth(settings.rally_low_men())) +
                             ((high_from - middle_from) * worth(settings.rally_middle_men())) +
                             ((101 - high_from) * worth(settings.rally_high_men()))) /
                            100;
    const double rallying = company_.men() == 0 ? 1 : situation_.doctrine.rallying;
    plans_.push_back({ACTION_RALLY, idle + (rallying * expected)});
  }

  [[nodiscard]] Order order_for(const Plan& plan) const {
    Order order;
    switch (plan.action) {
      case ACTION_FIRE:
        *order.mutable_fire() = attack(company_.id(), plan.target);
        return order;
      case ACTION_CHARGE:
        *order.mutable_charge() = attack(company_.id(), plan.target);
        return order;
      case ACTION_RALLY:
        order.mutable_rally()->set_company(company_.id());
        return order;
      case ACTION_SEARCH:
        order.mutable_search()->set_company(company_.id());
        return order;
      case ACTION_HIDE:
        order.mutable_hide()->set_company(company_.id());
        return order;
      case ACTION_LEAVE:
        order.mutable_leave()->set_company(company_.id());
        return order;
      default:
        return order_to_take(company_, plan.step);
    }
  }

  const BotSituation& situation_;
  const CompanyChoices& choices_;
  const RatedCompany& piece_;
  const Company& company_;
  Stance start_;
  Appraisal appraisal_;
  Manoeuvres manoeuvres_;
  Worth here_;
  std::vector<Plan> plans_;
  double best_single_step_ = 0;
};

}  // namespace

std::vector<players::Candidate> next_actions(const BotSituation& situation,
                                             const CompanyChoices& choices,
                                             players::BotRandom& random, std::size_t most) {
  return Planner(situation, choices).choose(random, most);
}

}  // namespace halfbound::morale::bot
