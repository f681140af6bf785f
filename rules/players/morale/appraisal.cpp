#include "rules/players/morale/appraisal.hpp"

#include <algorithm>

#include "rules/morale/fire.hpp"
#include "rules/morale/troops.hpp"
#include "rules/players/morale/objectives.hpp"

namespace halfbound::morale::bot {
namespace {

// Lines with no more than this between their ends stand abreast.
constexpr double kAbreast = 3 * kInch;
constexpr std::size_t kMostFoes = 10;
constexpr double kOffRoad = 2.5;
// The share of its range at which a gun is near enough to its aim, and how much it cares to be so.
constexpr double kStandingOff = 0.4;
constexpr double kGunsHurry = 0.6;

RatedCompany deployed(RatedCompany piece) {
  piece.stance.formation = FORMATION_LINE;
  return piece;
}

}  // namespace

Appraisal::Appraisal(const BotSituation& situation, const RatedCompany& piece, Point near)
    : situation_(situation),
      piece_(piece),
      task_(situation.mission.task_of(piece.company->id())),
      to_aim_(ways_to(task_.aim.goal)),
      neighbours_(situation.neighbours(piece, near)) {
  if (const std::uint32_t feature = task_.aim.goal.feature; feature != 0) {
    place_ = &situation.board.ground.shape(feature);
    const int others = situation.occupants(situation.side, feature, piece.company->id());
    for_occupying_ = situation.occupying * (task_.aim.wanted ? 1 : task_.haste) /
                     (1 + (situation.doctrine.crowding * others));
  }
  const bool there_for_the_taking =
      place_ != nullptr && situation.occupants(enemy_of(situation.side), place_->id()) == 0 &&
      turns_by(to_aim_, near, piece.stance.formation) < 1;
  const auto post = situation.posts.find(piece.company->id());
  if (post != situation.posts.end() && !there_for_the_taking) {
    to_post_ = ways_to({0, post->second});
    fanning_ = std::min(0.9, situation.doctrine.fanning * (1 - (task_.haste * task_.haste)));
  }
  for (const RatedCompany* foe : neighbours_) {
    if (foe->company->side() == situation.side || foes_.size() == kMostFoes) continue;
    const auto distracts = [&](const RatedCompany* other) {
      return other->company->side() == situation.side &&
             length(other->box.middle - foe->box.middle) < reach_of(*foe) + (4 * kInch);
    };
    foes_.push_back({foe, static_cast<double>(std::ranges::count_if(neighbours_, distracts))});
  }
  for (const RatedCompany* other : neighbours_) {
    if (other->company->side() == situation.side) note_fire_of(*other);
  }
}

void Appraisal::note_fire_of(const RatedCompany& comrade) {
  const Point from = comrade.box.middle;
  const auto apart = [from](const Foe& foe) { return length(foe.piece->box.middle - from); };
  const auto nearest = std::ranges::min_element(foes_, {}, apart);
  if (nearest == foes_.end() ||
      situation_.firepower(comrade, *nearest->piece, 1, apart(*nearest)) == 0)
    return;
  const Point to = nearest->piece->box.middle;
  if (situation_.survey.sees(from, to) &&
      situation_.survey.level(from) <= situation_.survey.level(piece_.box.middle))
    friends_fire_.push_back({from, to});
}

/// How far away the company can hurt an enemy in one turn.
double Appraisal::reach_of(const RatedCompany& piece) const {
  const Settings& settings = situation_.board.settings;
  const double pace = pace_of(settings, piece.troop);
  if (piece.troop.fire == 0) return pace;
  return piece.troop.limbers ? piece.range : std::max(pace, piece.range + pace - piece.troop.move);
}

Appraisal::Ways Appraisal::ways_to(const Goal& goal) const {
  const auto in = [&](Formation formation) {
    return Routes::to(situation_.board.field, goal,
                      move_costs_of(situation_.board.settings, piece_.troop, formation));
  };
  return {in(FORMATION_LINE), in(FORMATION_COLUMN)};
}

double Appraisal::turns_by(const Ways& ways, Point from, Formation formation) const {
  const Settings& settings = situation_.board.settings;
  const double pace = pace_of(settings, piece_.troop);
  const double in_column = ways.in_column->cost_from(from) / pace;
  if (formation == FORMATION_COLUMN) return in_column;
  return std::min(in_column + (1.0 / settings.actions()), ways.in_line->cost_from(from) / pace);
}

/// A gun need only get within easy range of its aim, but must limber up to get any nearer.
double Appraisal::turns_to_site(Point from, Formation formation) const {
  const Settings& settings = situation_.board.settings;
  const double standing_off = task_.aim.goal.is_exit() ? -kInch : piece_.range * kStandingOff;
  const double turns = std::max(0.0, to_aim_.in_column->cost_from(from) - standing_off) /
                       pace_of(settings, piece_.troop);
  const double limbering =
      formation == FORMATION_LINE ? std::min(turns, 1.0 / settings.actions()) : 0;
  return (turns + limbering) * (task_.aim.goal.is_exit() ? 1 : kGunsHurry);
}

bool Appraisal::nearly_there(Point front) const {
  return to_aim_.in_column->cost_from(front) < piece_.troop.move;
}

double Appraisal::worth_to_mission(Point middle, Formation formation) const {
  const Doctrine& doctrine = situation_.doctrine;
  double turns = piece_.troop.limbers ? turns_to_site(middle, formation)
                                      : turns_by(to_aim_, middle, formation);
  if (!task_.aim.goal.is_exit())
    turns -= std::min(turns, doctrine.supporting) * (1 - doctrine.closing);
  if (fanning_ > 0) turns += fanning_ * (turns_by(to_post_, middle, formation) - turns);
  const double urgency = task_.aim.weight * (doctrine.progress + (doctrine.haste * task_.haste)) *
                         (1 + (doctrine.last_turn_haste / situation_.turns_left));
  return (place_ != nullptr && place_->contains(middle) ? for_occupying_ : 0) - (urgency * turns);
}

/// The harm that one company could do another in its next turn, if it had no other target.
double Appraisal::next_turn(const RatedCompany& from, const RatedCompany& to,
                            const SightEstimate& seen) const {
  const Settings& settings = situation_.board.settings;
  const double range = std::min<double>(seen.range, from.range);
  const bool has_a_line = seen.open > 0 && seen.range <= from.range;
  if (from.troop.limbers && !has_a_line) return 0;
  double volleys = settings.actions();
  if (!has_a_line || seen.ahead == 0 || from.stance.formation != FORMATION_LINE) --volleys;
  // With no open line the firer must move to get a shot, and may find none.
  if (!has_a_line) volleys = (volleys - (from.stance.formation == FORMATION_LINE ? 0 : 0.7)) * 0.6;
  const double share = seen.open == 0 ? 0.7 : seen.open;
  const int lowered_by = situation_.firepower(deployed(from), to, share, range);
  double harm = 0;
  if (lowered_by > 0 && seen.range <= reach_of(from)) {
    harm = volleys *
           situation_.volley(from, to, lowered_by, situation_.firepower(to, from, share, range));
  }
  if (seen.range <= pace_of(settings, from.troop) * 0.9)
    harm = std::max(harm, situation_.melee(from, to) * 0.8);
  return std::max(harm, 0.0);
}

double Appraisal::worth_of_position(const RatedCompany& us) const {
  const Doctrine& doctrine = situation_.doctrine;
  const players::Survey& survey = situation_.survey;
  const Point at = us.box.middle;
  double worth = 0;
  if (task_.aim.goal.is_exit()) return worth;
  if (survey.ground_matters())
    worth += doctrine.footing * survey.footing(situation_.mission.nearest_enemy(at), us.box);
  if (us.troop.limbers) {
    worth += doctrine.siting * (us.stance.formation == FORMATION_LINE ? 1 : 0.6) *
             survey.field_of_fire(at, situation_.mission.approaches(task_), us.range);
  }
  if (us.company->leader().empty()) return worth;
  const auto is_led = [&](const RatedCompany* other) {
    return other->company->side() == situation_.side &&
           within(us.box, other->box, situation_.board.settings.leader_range());
  };
  return worth +
         (doctrine.leading * static_cast<double>(std::ranges::count_if(neighbours_, is_led)));
}

double Appraisal::worth_in_the_line(const RatedCompany& us) const {
  const Doctrine& doctrine = situation_.doctrine;
  const Point at = us.box.middle;
  const double ahead = situation_.line.cost(us.company->id(), at);
  if (doctrine.stacking == 0 || us.stance.formation != FORMATION_LINE || us.troop.fire == 0 ||
      nearest_enemy(at) > us.range)
    return -ahead;
  const Segment line_of_fire{at, situation_.mission.nearest_enemy(at)};
  bool stacked = false;
  bool abreast = false;
  for (const RatedCompany* other : neighbours_) {
    if (other->company->side() != situation_.side) continue;
    const Point off = other->box.middle - at;
    stacked = stacked || other->blocks(line_of_fire);
    abreast = abreast || (other->stance.formation == FORMATION_LINE &&
                          std::abs(dot(off, us.box.ahead)) < kAbreast &&
                          length(off) < us.box.half_width + other->box.half_width + kAbreast);
  }
  return (abreast ? doctrine.abreast : 0) - (stacked ? doctrine.stacking : 0) - ahead;
}

Worth Appraisal::worth(const Stance& stance) const {
  const Settings& settings = situation_.board.settings;
  const Doctrine& doctrine = situation_.doctrine;
  const RatedCompany us = situation_.placed(piece_, stance);
  Worth worth;
  bool under_fire = false;
  double danger = 0;
  double promise = 0;
  double nearest = 4 * pace_of(settings, us.troop);
  for (const auto& [foe, distractions] : foes_) {
    const double apart = length(foe->box.middle - us.box.middle);
    nearest = std::min(nearest, apart);
    if (apart - foe->box.half_width - us.box.half_width > std::max(reach_of(*foe), reach_of(us)))
      continue;
    const SightEstimate seen = situation_.estimate_sight(us, *foe, neighbours_);
    promise = std::max(promise, next_turn(us, *foe, seen));
    if (const int lowered_by = situation_.firepower(us, *foe, seen.ahead, seen.range);
        lowered_by > 0) {
      const int reply = situation_.firepower(*foe, us, seen.open, seen.range);
      worth.volley =
          std::max(worth.volley, situation_.volley(us, *foe, lowered_by, reply) + situation_.alarm);
    }
    if (seen.range < us.troop.move * 0.8 && seen.ahead > 0)
      worth.charge = std::max(worth.charge, situation_.melee(us, *foe));
    if (foe->company->asleep()) continue;
    danger += next_turn(*foe, us, {seen.range, seen.open, seen.facing_us, seen.ahead}) /
              (1 + distractions);
    under_fire = under_fire || (foe->troop.fire > 0 && seen.range <= foe->range && seen.open > 0);
    if (seen.range <= settings.window_range()) worth.window = situation_.window_cost();
  }
  const auto masked =
      std::ranges::count_if(friends_fire_, [&us](Segment line) { return us.blocks(line); });
  worth.volley *= doctrine.aggression;
  worth.charge *= doctrine.aggression;
  worth.staying = worth_to_mission(us.box.middle, stance.formation) + (doctrine.promise * promise) -
                  (doctrine.caution * (1 + (doctrine.wariness * us.company->limbo())) * danger) -
                  (doctrine.masking * static_cast<double>(masked)) +
                  (doctrine.flight * nearest / pace_of(settings, us.troop)) +
                  worth_of_position(us) + worth_in_the_line(us);
  worth.danger = danger;
  if (under_fire && stance.formation == FORMATION_COLUMN && us.troop.fire > 0) {
    // Off the road a column is no quicker than a line, so nothing is gained by staying in column.
    const bool on_road = situation_.grid.kinds(situation_.grid.cell_at(stance.front)).road();
    worth.staying -= doctrine.undeployed * (on_road ? 1 : kOffRoad);
  }
  return worth;
}

double Appraisal::volley_at(const RatedCompany& target, double stopping) const {
  if (situation_.doctrine.counts_figures) {
    const Board& board = situation_.board;
    const bool replies = !cannot_fire_at_all(board, *target.company);
    const Shot reply =
        replies ? aim_after_turning(board, *target.company, *piece_.company) : Shot();
    const Shot shot = aim_at_enemy(board, *piece_.company, *target.company);
    return situation_.alarm + situation_.volley(piece_, target, shot.odds().lowered_by(),
                                                reply.odds().lowered_by(), stopping);
  }
  const SightEstimate seen = situation_.estimate_sight(piece_, target, neighbours_);
  const double least = 0.2;
  return situation_.alarm +
         situation_.volley(
             piece_, target,
             situation_.firepower(piece_, target, std::max(seen.ahead, least), seen.range),
             situation_.firepower(target, piece_, std::max(seen.open, least), seen.range),
             stopping);
}

bool Appraisal::has_room(const Stance& stance) const {
  const Board& board = situation_.board;
  const Box box = board.footprint(stance);
  const auto in_the_way = [&](const RatedCompany* other) {
    const Box& theirs = other->box;
    const double reach = box.half_width + box.half_depth + theirs.half_width + theirs.half_depth;
    if (length(theirs.middle - box.middle) > reach + board.settings.enemy_gap()) return false;
    return other->company->side() == situation_.side
               ? overlap(box, theirs)
               : within(box, theirs, board.settings.enemy_gap() - 1);
  };
  return board.ground.on_table(box) && std::ranges::none_of(neighbours_, in_the_way) &&
         !board.ground.in_river(box);
}

double Appraisal::nearest_enemy(Point at) const {
  double nearest = length(situation_.board.ground.size());
  for (const Foe& foe : foes_) nearest = std::min(nearest, length(foe.piece->box.middle - at));
  return nearest;
}

int Appraisal::facing_at(Point front) const {
  const auto apart = [front](const Foe& foe) { return length(foe.piece->box.middle - front); };
  const auto nearest = std::ranges::min_element(foes_, {}, apart);
  if (nearest != foes_.end() && apart(*nearest) < 2 * reach_of(piece_))
    return bearing(nearest->piece->box.middle - front);
  // A company that holds good ground keeps its face to the enemy, however far off he is.
  if (!task_.aim.wanted && situation_.survey.ground_matters() &&
      to_aim_.in_line->cost_from(front) < reach_of(piece_)) {
    return bearing(situation_.mission.nearest_enemy(front) - front);
  }
  const Path way = routes(FORMATION_LINE).way_from(front, 3 * kInch);
  return way.size() > 1 ? bearing(way.back() - front) : piece_.stance.facing;
}

}  // namespace halfbound::morale::bot
