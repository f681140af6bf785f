#include "rules/players/increments/appraisal.hpp"

#include <algorithm>

#include "rules/increments/demolition.hpp"
#include "rules/increments/fire.hpp"
#include "rules/increments/mines.hpp"
#include "rules/players/exit_aims.hpp"
#include "rules/players/increments/objectives.hpp"

namespace halfbound::increments::bot {
namespace {

constexpr std::size_t kMostFoes = 14;
constexpr double kHandlingTheCharge = 30;
constexpr double kLeaving = 20;

bool allows(const StandChoices& choices, Action action, UnitId target = 0) {
  const auto found = std::ranges::find(choices.actions(), action, &ActionChoice::action);
  return found != choices.actions().end() && found->objection().empty() &&
         (target == 0 || std::ranges::count(found->targets(), target) > 0);
}

void keep_better(Activity& best, const Activity& other) {
  if (other.value > best.value) best = other;
}

}  // namespace

Appraisal::Appraisal(const BotSituation& situation, const Stand& stand)
    : situation_(situation),
      stand_(stand),
      troop_(situation.board.troop(stand)),
      task_(situation.mission.task_of(stand.id())),
      clearing_(troop_.engineers ? situation.minefields.best_to_clear(situation.mission, task_)
                                 : Clearing{}),
      routes_(choose_routes()),
      way_is_clear_(situation.must_handle_charge() && !troop_.vehicle &&
                    situation.guards_of(enemy_of(situation.side)) == 0),
      standing_off_(is_gun(troop_) && !aim().goal.is_exit()
                        ? longest_range(troop_) * situation.doctrine.standing_off
                        : 0) {
  const Board& board = situation.board;
  const Point near = on_table(stand) ? middle_of(stand) : where(board.field, aim().goal);
  std::vector<const Stand*> enemies;
  int holders = 0;
  for (const Stand& other : board.stands()) {
    if (!in_action(other) || &other == &stand) continue;
    if (other.side() != stand.side()) enemies.push_back(&other);
    if (other.side() == stand.side() && holding(middle_of(other)) > 0) ++holders;
  }
  std::ranges::stable_sort(enemies, {},
                           [near](const Stand* enemy) { return length(middle_of(*enemy) - near); });
  enemies.resize(std::min(enemies.size(), kMostFoes));
  foes_.reserve(enemies.size());
  for (const Stand* enemy : enemies) foes_.emplace_back(situation, stand, *enemy);
  const bool ticking = situation.target != nullptr && board.view.charge_laid();
  const double heat = aim().wanted || ticking ? 1 : task_.haste * task_.haste;
  for_holding_ =
      situation.doctrine.occupying * heat / (1 + (situation.doctrine.crowding * holders));
}

std::shared_ptr<const Routes> Appraisal::choose_routes() const {
  const Board& board = situation_.board;
  MoveCosts costs = move_costs_of(board.settings, troop_);
  costs.mined = situation_.minefields.cells(clearing_.minefield);
  if (on_table(stand_) && situation_.target != nullptr) {
    if (auto detour = way_round_the_charge(board, stand_, aim().goal, costs)) return detour;
  }
  return Routes::to(board.field, aim().goal, costs);
}

double Appraisal::toll(std::span<const Point> path) const {
  if (!situation_.minefields.any_near(path)) return 0;
  const int lp = mine_lp_along(situation_.board, path, false);
  return lp == 0 ? 0 : situation_.doctrine.marking + situation_.worth_of_lp(stand_, lp);
}

bool Appraisal::can_clear_from(Point at) const {
  return clearing_.minefield != nullptr &&
         clearing_.minefield->range_to(situation_.board.base(at)) <= kTouching;
}

double Appraisal::holding(Point at) const {
  const std::uint32_t place = aim().goal.feature;
  if (place == 0) return 0;
  const Shape& shape = situation_.board.ground.shape(place);
  if (&shape != situation_.target) return shape.contains(at) ? 1 : 0;
  return situation_.guards(at) ? 1 : 0;
}

double Appraisal::worth_of_holding(Point at) const {
  const double worth = for_holding_ * holding(at);
  if (worth == 0 || situation_.doctrine.tenacity == 0) return worth;
  double stays = 1;
  for (const Foe& foe : foes_) stays *= 1 - foe.chance_to_drive_from(at);
  return worth * (1 - (situation_.doctrine.tenacity * (1 - stays)));
}

double Appraisal::progress(Point at) const {
  const Doctrine& doctrine = situation_.doctrine;
  double turns = std::max(0.0, routes_->cost_from(at) - standing_off_) / situation_.pace_of(stand_);
  if (standing_off_ > 0) turns *= doctrine.guns_hurry;
  if (!aim().goal.is_exit()) turns -= std::min(turns, doctrine.supporting) * (1 - doctrine.closing);
  return -aim().weight * (doctrine.progress + (doctrine.haste * task_.haste)) * turns *
         (1 + (doctrine.last_turn_haste / situation_.turns_left));
}

double Appraisal::danger(Point at) const {
  double unharmed = 1;
  double harm = 0;
  double chances = 1e-9;
  for (const Foe& foe : foes_) {
    const Threat threat = foe.threat_to(at);
    unharmed *= 1 - threat.chance;
    harm += threat.chance * threat.harm;
    chances += threat.chance;
  }
  return harm * (0.3 + (0.7 * (1 - unharmed) / chances));
}

double Appraisal::worth(Point at) const {
  const Doctrine& doctrine = situation_.doctrine;
  const players::Survey& survey = situation_.survey;
  double promise = can_clear_from(at) ? clearing_.saving : 0;
  double nearest = 4 * situation_.pace_of(stand_);
  for (const Foe& foe : foes_) {
    nearest = std::min(nearest, length(foe.at() - at));
    promise = foe.promise_from(at, promise);
  }
  const double worn =
      static_cast<double>(stand_.permanent_lp() + stand_.temporary_lp()) / troop_.destroyed_at;
  const double footing =
      survey.ground_matters() && !aim().goal.is_exit()
          ? survey.footing(situation_.mission.nearest_enemy(at), situation_.board.base(at))
          : 0;
  return progress(at) + worth_of_holding(at) + (doctrine.promise * promise) -
         (doctrine.caution * (1 + (doctrine.wariness * worn)) * danger(at)) +
         (doctrine.flight * nearest / situation_.pace_of(stand_)) + (doctrine.footing * footing) -
         situation_.risk_of_the_charge(at) - situation_.line.cost(stand_.id(), at);
}

Activity Appraisal::best_fire(Point at, int ti, const StandChoices* choices) const {
  Activity best;
  if (stand_.has_fired()) return best;
  const int longest = std::min(ti, situation_.board.settings.longest_fire());
  for (const Foe& foe : foes_) {
    const auto best_burst = [&](double share) {
      Activity burst;
      for (int spent = 1; spent <= longest; ++spent)
        keep_better(burst, {ACTION_FIRE, foe.fire(spent, share), foe.id(), spent});
      return burst;
    };
    if (best_burst(1).value <= best.value) continue;
    if (choices != nullptr && !allows(*choices, ACTION_FIRE, foe.id())) continue;
    const double share = foe.share_from(at, choices != nullptr);
    if (share > 0) keep_better(best, best_burst(share));
  }
  return best;
}

Activity Appraisal::best_assault(Point at, int ti, const StandChoices* choices) const {
  Activity best;
  const Board& board = situation_.board;
  // An assault takes all the TI that are left, and ends about where the enemy was.
  if ((choices == nullptr ? 2 * ti : ti) < board.ti_left(stand_)) return best;
  const double reach = (ti - board.settings.assault_cost()) * troop_.move;
  for (const Foe& foe : foes_) {
    const bool reaches = choices != nullptr ? allows(*choices, ACTION_ASSAULT, foe.id())
                                            : reach > 0 && length(foe.at() - at) < reach * 0.9;
    if (!reaches) continue;
    const double value = foe.assault_from(at) + progress(foe.at()) - progress(at) -
                         toll(std::array{at, foe.at()}) - situation_.risk_of_the_charge(foe.at());
    keep_better(best, {ACTION_ASSAULT, value, foe.id(), ti});
  }
  return best;
}

Activity Appraisal::best_errand(Point at, int ti, const StandChoices* choices) const {
  const Settings& settings = situation_.board.settings;
  if (way_is_clear_ && ti >= settings.charge_cost() && situation_.guards(at) &&
      situation_.range_to_target(at) <= kTouching) {
    return {charge_action(situation_.board, stand_), kHandlingTheCharge, 0, settings.charge_cost()};
  }
  if (choices != nullptr && ti == choices->ti_left() && situation_.doctrine.moves &&
      allows(*choices, ACTION_LEAVE) &&
      players::should_leave(situation_.known, situation_.side, task_)) {
    return {ACTION_LEAVE, kLeaving, 0, ti};
  }
  if (choices == nullptr && aim().goal.is_exit() && ti > 0 &&
      routes_->cost_from(at) + kInch < ti * troop_.move) {
    return {ACTION_LEAVE, kLeaving / 4, 0, ti};
  }
  if (ti < settings.clear_cost() || !can_clear_from(at)) return {};
  const double worth = situation_.doctrine.progress * (1 + (2 * clearing_.saving));
  return {ACTION_CLEAR_MINES, worth, clearing_.minefield->id(), settings.clear_cost()};
}

Activity Appraisal::best_activity(Point at, int ti, const StandChoices* choices) const {
  const Settings& settings = situation_.board.settings;
  Activity best = best_errand(at, ti, choices);
  if (best.value >= kLeaving) return best;
  if (!stand_.out_of_ammunition()) {
    keep_better(best, best_fire(at, ti, choices));
  } else if (ti >= settings.reload_cost()) {
    const Activity fire = best_fire(at, ti - settings.reload_cost(), nullptr);
    keep_better(best, {ACTION_RELOAD, situation_.doctrine.ammunition + fire.value, 0,
                       settings.reload_cost() + fire.ti});
  }
  if (situation_.doctrine.moves && situation_.doctrine.aggression > 0)
    keep_better(best, best_assault(at, ti, choices));
  return best;
}

}  // namespace halfbound::increments::bot
