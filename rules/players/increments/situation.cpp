#include "rules/players/increments/situation.hpp"

#include <algorithm>

#include "rules/increments/fire.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/exit_aims.hpp"
#include "rules/players/increments/objectives.hpp"

namespace halfbound::increments::bot {
namespace {

using players::Aim;

// What it costs a stand to be left on the enemy's bank, and how near the bridge that is reckoned.
constexpr double kStranded = 2;
constexpr double kBridgehead = 12 * kInch;

}  // namespace

BotSituation::BotSituation(const KnownState& state, Side our_side, const Doctrine& our_doctrine)
    : known(state),
      board(known),
      survey(known.field, board.settings.ground(), board.settings.sight_depth()),
      minefields(board),
      side(our_side),
      doctrine(our_doctrine),
      turns_left(players::turns_left(known)),
      mission(mission_for(known, side, minefields, doctrine.sharing)),
      line(mission, doctrine.dressing),
      target(target_in_play(board, mission)),
      enemy_exit_(players::exit_worth_taking(known.field, enemy_of(side))) {}

double BotSituation::pace_of(const Stand& stand) const { return pace_at_middle_roll(board, stand); }

/// Stands near an aim or their exit matter most, and among them, those that could handle the
/// charge.
double BotSituation::importance(const Stand& stand) const {
  if (collapsed(stand)) return 0;
  double turns = 100;
  const auto measure = [&, at = middle_of(stand), pace = pace_of(stand)](const Goal& goal) {
    turns = std::min(turns, length(where(board.field, goal, at) - at) / pace);
  };
  for (const Aim& aim : mission.aims()) measure(aim.goal);
  if (enemy_exit_ && stand.side() != side) measure(*enemy_exit_);
  const bool bystander =
      target != nullptr && !board.setup.demolition().battle_goes_on() && board.troop(stand).vehicle;
  const double nearness = on_table(stand) ? 1 / (1 + (turns * turns)) : 0;
  return (stand.side() == side ? doctrine.own_stands : 1) *
         (0.8 + (doctrine.nearness * nearness * (bystander ? 0.3 : 1))) *
         board.under_stress(stand, 100) / 100;
}

double BotSituation::worth_of_marking(const Stand& stand) const {
  if (stand.marked()) return 0;
  if (doctrine.suppressing == 0) return doctrine.marking * importance(stand);
  // An ordinary stand deals this many LP for one TI, and fails this share of its tests.
  constexpr double kUsualLp = 5;
  constexpr double kUsualFailing = 0.3;
  const Troop troop = board.troop(stand);
  const double harm = stand.out_of_ammunition()
                          ? 0.5
                          : std::max(lp_per_ti(troop, 0, 0), lp_per_ti(troop, 1, 0)) / kUsualLp;
  const double spoilt = (harm + ((1 - (troop.morale_level / 100.0)) / kUsualFailing)) / 2;
  return doctrine.marking * importance(stand) *
         std::lerp(1.0, spoilt, std::min(1.0, doctrine.suppressing));
}

double BotSituation::worth_of_lp(const Stand& stand, int lp) const {
  const Settings& settings = board.settings;
  const int destroyed_at = board.troop(stand).destroyed_at;
  // Permanent LP that fall short of destroying the stand count at half their share.
  const auto ruin = [&](int temporary) {
    double sum = 0;
    for (const int share : {settings.assessment_low_share(), settings.assessment_middle_share(),
                            settings.assessment_high_share()}) {
      const double part = (stand.permanent_lp() + (temporary * share / 100.0)) / destroyed_at;
      sum += part >= 1
                 ? 1
                 : part * doctrine.wounding * std::lerp(1.0, part, std::min(1.0, doctrine.focus));
    }
    return sum / 3;
  };
  // A stand that is destroyed late would have done little more, but it still scores.
  const double still_to_do =
      std::min(1.0, ((turns_left - 0.5) / 4) + (board.progress.has_score() ? 0.5 : 0));
  return (ruin(stand.temporary_lp() + lp) - ruin(stand.temporary_lp())) * doctrine.destroying *
         importance(stand) * still_to_do;
}

double BotSituation::worth_of_dislodging(const Stand& stand) const {
  const double ground = importance(stand) * 0.3;
  if (must_handle_charge() && guards(middle_of(stand)))
    return ground + (3 * doctrine.occupying / guards_of(stand.side()));
  const auto is_in = [&](const Aim& aim) {
    return aim.goal.feature != 0 && board.ground.shape(aim.goal.feature).contains(middle_of(stand));
  };
  return ground + (std::ranges::any_of(mission.aims(), is_in) ? doctrine.occupying : 0);
}

Distance BotSituation::range_to_target(Point middle) const {
  return target->range_to(board.base(middle));
}

bool BotSituation::guards(Point middle) const {
  const Distance clearance = board.settings.charge_clearance();
  return target != nullptr &&
         target->near({middle, middle}, clearance + board.settings.stand_size()) &&
         range_to_target(middle) <= clearance;
}

int BotSituation::guards_of(Side of, UnitId except) const {
  return static_cast<int>(std::ranges::count_if(board.stands(), [&](const Stand& stand) {
    return stand.side() == of && stand.id() != except && in_action(stand) &&
           guards(middle_of(stand));
  }));
}

bool BotSituation::must_handle_charge() const {
  return target != nullptr && (board.setup.demolition().side() == side) != board.view.charge_laid();
}

double BotSituation::risk_of_the_charge(Point middle) const {
  const Demolition& demolition = board.setup.demolition();
  if (target == nullptr || target->kind() != pb::FEATURE_KIND_BRIDGE ||
      !demolition.battle_goes_on() || !target->near({middle, middle}, kBridgehead)) {
    return 0;
  }
  const bool ours = demolition.side() == side;
  if (target->contains(middle) && board.ground.at(middle).has(pb::FEATURE_KIND_RIVER))
    return (2 * doctrine.destroying * board.settings.charge_chance() / 100) +
           (ours ? kStranded : 0);
  if (!ours) return 0;
  const Point span = target->points().back() - target->points().front();
  const double homeward = dot(span, heading(bearing(board.field.army(side).edge())));
  return dot(middle - target->bounds().middle, span) * homeward < 0 ? kStranded : 0;
}

}  // namespace halfbound::increments::bot
