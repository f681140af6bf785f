#include "rules/players/increments/plans.hpp"

#include <algorithm>

#include "rules/increments/prompts.hpp"
#include "rules/players/increments/manoeuvres.hpp"
#include "rules/players/shortlist.hpp"

namespace halfbound::increments::bot {
namespace {

constexpr std::size_t kMostTried = 30;
constexpr std::size_t kMostHouses = 16;

/// What a stand would do first, and what its half bound would come to.
struct Plan {
  double value = 0;
  /// If the activity has no action, the plan begins with the move.
  Activity activity;
  Manoeuvre step;

  [[nodiscard]] bool like(const Plan& other) const {
    return activity.action == other.activity.action && activity.target == other.activity.target &&
           activity.ti == other.activity.ti &&
           (step.path.empty() ||
            length(step.path.back() - other.step.path.back()) < players::kSameSpot);
  }
};

Order order_to_do(const Stand& stand, const Activity& activity) {
  Order order;
  switch (activity.action) {
    case ACTION_FIRE:
      order.mutable_fire()->set_stand(stand.id());
      order.mutable_fire()->set_target(activity.target);
      order.mutable_fire()->set_ti(activity.ti);
      break;
    case ACTION_ASSAULT:
      order.mutable_assault()->set_stand(stand.id());
      order.mutable_assault()->set_target(activity.target);
      break;
    case ACTION_TRY_HOUSE:
      order.mutable_try_house()->set_stand(stand.id());
      order.mutable_try_house()->set_house(activity.target);
      break;
    case ACTION_LEAVE:
      order.mutable_leave()->set_stand(stand.id());
      break;
    case ACTION_CLEAR_MINES:
      order.mutable_clear_mines()->set_stand(stand.id());
      order.mutable_clear_mines()->set_minefield(activity.target);
      break;
    case ACTION_RELOAD:
      order.mutable_reload()->set_stand(stand.id());
      break;
    default:
      (activity.action == ACTION_LAY_CHARGE ? order.mutable_lay_charge()
                                            : order.mutable_lift_charge())
          ->set_stand(stand.id());
  }
  return order;
}

class Planner {
 public:
  Planner(const BotSituation& situation, const StandChoices& choices)
      : situation_(situation),
        choices_(choices),
        stand_(situation.board.stand(choices.stand())),
        appraisal_(situation, stand_) {}

  std::vector<players::Candidate> choose(players::BotRandom& random, std::size_t most) {
    if (!on_table(stand_) && !situation_.doctrine.shows_itself) return {};
    const double idle = on_table(stand_) ? plan_on_table() : plan_arrival();
    const Doctrine& doctrine = situation_.doctrine;
    const players::Shortlisting terms{most, kMostTried, idle + doctrine.least_gain, doctrine.noise};
    return players::shortlist(plans_, terms, random, [this](const Plan& plan) {
      pb::Order order;
      *order.mutable_increments() = plan.activity.action == ACTION_UNSPECIFIED
                                        ? order_to_take(stand_, plan.step)
                                        : order_to_do(stand_, plan.activity);
      return check(situation_.board, situation_.side, order.increments()) ? std::nullopt
                                                                          : std::optional(order);
    });
  }

 private:
  /// Each plan is an activity and then a move, or the reverse. `known` is what the rules allow at
  /// `start`, if the stand is there now.
  [[nodiscard]] std::vector<Plan> plans_from(Point start, bool is_there, const StandChoices* known,
                                             bool onward_only) const {
    const int ti = choices_.ti_left();
    std::vector<Activity> first(ti + 1);
    std::vector<Plan> plans;
    if (is_there) {
      for (int spent = 1; spent <= ti; ++spent)
        first[spent] = appraisal_.best_activity(start, spent, known);
      if (first[ti].action != ACTION_UNSPECIFIED)
        plans.push_back({appraisal_.worth(start) + first[ti].value, first[ti]});
      if (!situation_.doctrine.moves) return plans;
    }
    for (Manoeuvre& step : manoeuvres_from(situation_, appraisal_, stand_, start, onward_only)) {
      const double there = appraisal_.worth(step.path.back()) - appraisal_.toll(step.path);
      const Activity& before = first[ti - step.ti];
      if (before.action != ACTION_UNSPECIFIED && before.action != ACTION_ASSAULT)
        plans.push_back({there + before.value + situation_.doctrine.least_gain, before});
      const double after = appraisal_.best_activity(step.path.back(), ti - step.ti).value;
      plans.push_back({there + after, {}, std::move(step)});
    }
    return plans;
  }

  /// `plan_on_table` and `plan_arrival` fill in `plans_`, and return what doing nothing is worth.
  double plan_on_table() {
    plans_ = plans_from(middle_of(stand_), true, &choices_, false);
    return appraisal_.worth(middle_of(stand_));
  }

  /// Where there are many, those that are nearest to the stand's aim.
  [[nodiscard]] std::vector<std::uint32_t> hiding_places_to_try() const {
    const auto& open =
        std::ranges::find(choices_.actions(), ACTION_TRY_HOUSE, &ActionChoice::action)->targets();
    std::vector<std::uint32_t> places(open.begin(), open.end());
    if (places.size() <= kMostHouses) return places;
    std::ranges::stable_sort(places, {}, [this](std::uint32_t place) {
      return appraisal_.routes().cost_from(where(situation_.board.field, {place}));
    });
    places.resize(kMostHouses);
    return places;
  }

  double plan_arrival() {
    double waiting = -1e6;
    for (const Point entry : entries(situation_, appraisal_, stand_)) {
      waiting = std::max(waiting, appraisal_.progress(entry));
      std::ranges::move(plans_from(entry, false, nullptr, true), std::back_inserter(plans_));
    }
    if (stand_.presence() != PRESENCE_HIDDEN) return waiting - 0.5;
    // A hidden stand is as good as at an aim that it must keep, since it can appear when needed.
    waiting = appraisal_.aim().wanted ? waiting - 0.5
                                      : std::max(waiting, 0.0) + situation_.doctrine.lurking;
    const double found = situation_.board.settings.house_chance() / 100.0;
    for (const std::uint32_t place : hiding_places_to_try()) {
      const Point house = where(situation_.board.field, {place});
      double best = appraisal_.worth(house);
      for (const Plan& plan : plans_from(snapped(house), true, nullptr, true))
        best = std::max(best, plan.value);
      plans_.push_back({(found * best) + ((1 - found) * waiting), {ACTION_TRY_HOUSE, 0, place}});
    }
    return waiting;
  }

  const BotSituation& situation_;
  const StandChoices& choices_;
  const Stand& stand_;
  Appraisal appraisal_;
  std::vector<Plan> plans_;
};

}  // namespace

std::vector<players::Candidate> next_actions(const BotSituation& situation,
                                             const StandChoices& choices,
                                             players::BotRandom& random, std::size_t most) {
  return Planner(situation, choices).choose(random, most);
}

}  // namespace halfbound::increments::bot
