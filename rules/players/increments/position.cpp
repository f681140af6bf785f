#include "rules/players/increments/position.hpp"

#include <algorithm>

#include "rules/increments/demolition.hpp"
#include "rules/increments/fire.hpp"
#include "rules/increments/rules.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/increments/objectives.hpp"

namespace halfbound::increments::bot {
namespace {

/// The entries of `SidePosition::own`.
enum OwnFeature : std::uint8_t {
  kTemporaryLp,
  kPermanentLp,
  kOutOfAmmunition,
  kInHiding,
  kStressed,
  kCollapsed,
  kArmoured,
  kShockTroops,
  kAssessmentToCome,
  kStressInPlay,
  kHiddenMinefields,
  kWinningChargeLaid,
  kOtherChargeLaid,
  kTargetDown,
};

struct Listed {
  const Stand* stand;
  Troop troop;
};

/// The chance that an assessment would destroy the stand.
double chance_of_ruin(const Settings& settings, const Listed& each) {
  double chance = 0;
  for (const int share : {settings.assessment_low_share(), settings.assessment_middle_share(),
                          settings.assessment_high_share()}) {
    const int lp = each.stand->permanent_lp() + (each.stand->temporary_lp() * share / 100);
    chance += lp >= each.troop.destroyed_at ? 1.0 / 3 : 0;
  }
  return chance;
}

/// The chance that there is another assessment before the battle ends.
double chance_of_an_assessment(const KnownState& known) {
  const int halves =
      (2 * players::turns_left(known)) - (known.view.progress().phasing() == kAttacker ? 1 : 2);
  const double first = known.view.increments().assessment_chance() / 100.0;
  const double step = first / (1 + known.view.increments().halves_counted());
  double none = 1;
  for (int half = 0; half < std::min(halves, 5); ++half)
    none *= std::max(0.0, 1 - first - (half * step));
  return 1 - none;
}

players::Piece piece_of(const Board& board, const Listed& each, Point toward) {
  const Stand& stand = *each.stand;
  players::Piece piece{marcher_of(board, stand, toward), in_action(stand)};
  // A hidden stand turns up in a house that is near to where it is wanted.
  if (stand.presence() == PRESENCE_HIDDEN) piece.unit.pace *= 3;
  const double left =
      1 - ((stand.permanent_lp() + (stand.temporary_lp() / 2.0)) / each.troop.destroyed_at);
  piece.unit.strength *= (0.3 + (0.7 * std::max(0.0, left))) * board.under_stress(stand, 100) /
                         100 * std::sqrt(each.troop.destroyed_at / 30.0) * each.troop.morale_level /
                         70;
  piece.shaken = stand.marked();
  if (stand.side() == board.progress.phasing() && board.view.ti() > 0 && !stand.finished())
    piece.ready =
        static_cast<double>(board.ti_left(stand)) / std::max(1, board.settings.ti_middle_roll());
  piece.range =
      std::max<double>(longest_range(each.troop), each.troop.assault > 0 ? 2 * each.troop.move : 0);
  piece.box = board.base(piece.unit.at);
  return piece;
}

double harm_of(const Board& board, const Listed& firer, const Listed& target, double range) {
  const int fire = 2 * lp_per_ti(firer.troop, target.troop.armour, static_cast<Distance>(range));
  const int shock =
      range <= 2 * firer.troop.move && target.troop.armour == 0 ? firer.troop.assault : 0;
  const int lp = board.under_stress(*firer.stand, std::max(fire, shock));
  if (lp == 0) return 0;
  const bool spent = firer.stand->out_of_ammunition() || firer.stand->marked() ||
                     (firer.stand->has_fired() && firer.stand->side() == board.progress.phasing());
  return (0.08 + (0.4 * lp / target.troop.destroyed_at)) * (spent ? 0.6 : 1);
}

void note_the_rest(const KnownState& known, const std::vector<Listed>& stands, Side side,
                   players::SidePosition& ours) {
  const Board board(known);
  const double assessed = chance_of_an_assessment(known);
  const double share = 1 / std::max<double>(1, stands.size());
  for (const Listed& each : stands) {
    const Stand& stand = *each.stand;
    const double most = each.troop.destroyed_at;
    ours.losses_due += assessed * chance_of_ruin(board.settings, each);
    ours.own[kTemporaryLp] += 2 * share * std::min(2.0, stand.temporary_lp() / most);
    ours.own[kPermanentLp] += 3 * share * stand.permanent_lp() / most;
    ours.own[kOutOfAmmunition] += stand.out_of_ammunition() ? 2 * share : 0;
    ours.own[kInHiding] += stand.presence() == PRESENCE_HIDDEN ? share : 0;
    ours.own[kStressed] += stand.stress() == stress::MARKER_YELLOW ? 2 * share : 0;
    ours.own[kCollapsed] += collapsed(stand) ? 2 * share : 0;
    ours.own[kArmoured] += each.troop.armour > 0 ? share : 0;
    ours.own[kShockTroops] += each.troop.assault > 0 ? share : 0;
  }
  ours.own[kAssessmentToCome] = assessed;
  ours.own[kStressInPlay] = board.settings.stress().multiple_stress() ? 1 : 0;
  ours.own[kHiddenMinefields] =
      std::min<double>(4,
                       std::ranges::count(board.view.minefields(), side, &pb::Feature::hidden_by)) /
      2;
  if (!board.setup.has_demolition() || board.setup.demolition().side() != side) return;
  const bool wins = !board.setup.demolition().battle_goes_on();
  const bool down = target_is_down(board);
  const bool in_time = players::turns_left(known) > 1;
  if (wins && !down) ours.errands = {board.setup.demolition().target()};
  ours.guarded_within = board.settings.charge_clearance();
  ours.own[kWinningChargeLaid] = wins && board.view.charge_laid() && in_time ? 2 : 0;
  ours.own[kOtherChargeLaid] = !wins && board.view.charge_laid() ? 1 : 0;
  ours.own[kTargetDown] = !wins && down ? 1 : 0;
}

}  // namespace

players::Position position_of(const KnownState& known) {
  const Board board(known);
  const players::Survey survey(known.field, board.settings.ground(), board.settings.sight_depth());
  const Point toward = objective_point(board);
  players::Position position{{}, costs_on_foot(board)};
  std::array<std::vector<Listed>, 2> both;
  const auto listed = [&both](Side side) -> auto& { return both.at(side == kAttacker ? 0 : 1); };
  for (const Stand& stand : board.stands()) {
    if (gone(stand)) continue;
    const Listed& each = listed(stand.side()).emplace_back(Listed{&stand, board.troop(stand)});
    position.of(stand.side()).pieces.push_back(piece_of(board, each, toward));
  }
  for (const Side side : {kAttacker, kDefender}) {
    position.of(side).losses = rules().losses(known.view, {}, side);
    const auto harm = [&](std::size_t firer, std::size_t target, double range) {
      return harm_of(board, listed(side)[firer], listed(enemy_of(side))[target], range);
    };
    players::weigh_fire(survey, side, harm, position);
    note_the_rest(known, listed(side), side, position.of(side));
  }
  return position;
}

}  // namespace halfbound::increments::bot
