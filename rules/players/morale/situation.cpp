#include "rules/players/morale/situation.hpp"

#include <algorithm>

#include "rules/morale/fire.hpp"
#include "rules/morale/reaction_test.hpp"
#include "rules/morale/rules.hpp"
#include "rules/morale/troops.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/players/morale/posts.hpp"
#include "rules/players/morale/stakes.hpp"

namespace halfbound::morale::bot {
namespace {

constexpr std::size_t kMostNeighbours = 20;
constexpr double kWaking = 0.5;

double peril_of(const KnownState& known, Side side) {
  const View& view = known.view.morale();
  const int challenges =
      side == kAttacker ? view.defender_challenges() : view.attacker_challenges();
  const int to_spare = players::losses_to_spare(known, side, rules().losses(known.view, {}, side));
  return std::min(1.0, challenges / 3.0) * (0.7 + (1.0 / (1 + to_spare)));
}

/// The range out to which a volley is at its strongest.
Distance full_effect(const Settings& settings) {
  return settings.fire_rule() == FIRE_RULE_FLAT ? settings.flat_range() : settings.range_band();
}

/// The chances of M11's first band and of its last.
std::pair<double, double> bands(const Settings& settings, const RatedCompany& target,
                                int lowered_by) {
  const double level = std::clamp(target.level - lowered_by, 0, 100);
  return {level * settings.first_band() / 1e4, 1 - (level / 100)};
}

}  // namespace

bool RatedCompany::blocks(Segment line) const {
  const Point way = line.to - line.from;
  const Point off = box.middle - line.from;
  const double reach = box.half_width + box.half_depth;
  const double aside = cross(way, off);
  return aside * aside < reach * reach * dot(way, way) && box.crossed_by(line);
}

BotSituation::BotSituation(const KnownState& state, Side our_side, const Doctrine& our_doctrine)
    : known(state),
      board(known),
      grid(TerrainGrid::of(known.field)),
      survey(known.field, board.settings.ground(), board.settings.sight_depth()),
      side(our_side),
      doctrine(our_doctrine),
      turns_left(players::turns_left(known)),
      occupying(doctrine.occupying + (doctrine.last_turn_bonus / turns_left)),
      mission(mission_for(known, side, doctrine.sharing)),
      line(mission, doctrine.dressing),
      posts(firing_posts(board, survey, side, mission,
                         doctrine.post_range * full_effect(board.settings))),
      peril_{doctrine.own_peril * peril_of(known, side),
             doctrine.enemy_peril * peril_of(known, enemy_of(side))} {
  for (const Company& company : board.companies()) {
    pieces.push_back({&company, stance_of(company), board.footprint(company),
                      worth_of_man(company, company.limbo()), 0, board.troop(company),
                      longest_range(board, company)});
    has_leaders_ = has_leaders_ || !company.leader().empty();
    if (company.asleep()) alarm += company.side() == side ? kWaking : -kWaking / 4;
  }
  for (RatedCompany& piece : pieces) {
    piece.rout = worth_of_rout(piece);
    piece.level = level_of(piece);
  }
}

int BotSituation::level_of(const RatedCompany& piece) const {
  const bool led = has_leaders_ && leader_near(board, *piece.company, piece.box) != nullptr;
  return reaction_level(board.settings, piece.troop, piece.stance.men) +
         (led ? board.settings.leader_bonus() : 0);
}

/// A challenge is made only at good odds, so each man in limbo matters more than the last.
double BotSituation::worth_of_man(const Company& company, int limbo) const {
  const Settings& settings = board.settings;
  const int own_rate = settings.challenge_rule() == CHALLENGE_RULE_COMPANY
                           ? settings.challenge_per_company_man()
                           : settings.challenge_per_battalion_man();
  int chance = (limbo * own_rate) + (own_rate / 2);
  for (const Company& other : board.companies()) {
    if (other.battalion() == company.battalion() && &other != &company && !gone(other))
      chance += other.limbo() * settings.challenge_per_battalion_man();
  }
  return (company.side() == side ? doctrine.own_man : 1) +
         (peril_.at(company.side() == side ? 0 : 1) * std::min(chance, 60) / 100);
}

double BotSituation::worth_of_rout(const RatedCompany& piece) const {
  const Company& company = *piece.company;
  if (!in_the_field(company)) return doctrine.rout;
  for (const players::Aim& aim : mission.aims()) {
    const std::uint32_t place = aim.goal.feature;
    if (place != 0 && board.ground.shape(place).contains(piece.box.middle))
      return doctrine.rout + ((company.side() == side ? 1 : doctrine.evicting) * occupying /
                              occupants(company.side(), place));
  }
  return doctrine.rout;
}

const RatedCompany& BotSituation::piece(UnitId company) const {
  const auto found =
      std::ranges::find(pieces, company, [](const RatedCompany& p) { return p.company->id(); });
  ensure(found != pieces.end(), "the computer has lost sight of a company");
  return *found;
}

RatedCompany BotSituation::placed(const RatedCompany& piece, const Stance& stance) const {
  RatedCompany moved{piece.company, stance,     board.footprint(stance), piece.man, doctrine.rout,
                     piece.troop,   piece.range};
  moved.level = level_of(moved);
  return moved;
}

std::vector<const RatedCompany*> BotSituation::neighbours(const RatedCompany& piece,
                                                          Point near) const {
  std::vector<const RatedCompany*> found;
  for (const RatedCompany& other : pieces) {
    if (other.company != piece.company && in_the_field(*other.company)) found.push_back(&other);
  }
  std::ranges::stable_sort(found, {}, [near](const RatedCompany* other) {
    return dot(other->box.middle - near, other->box.middle - near);
  });
  found.resize(std::min(found.size(), kMostNeighbours));
  return found;
}

SightEstimate BotSituation::estimate_sight(const RatedCompany& from, const RatedCompany& to,
                                           std::span<const RatedCompany* const> others) const {
  SightEstimate seen{static_cast<double>(range(from.box, to.box))};
  if (seen.range > std::max(from.range, to.range)) return seen;
  const int high = std::max(survey.level(from.box.middle), survey.level(to.box.middle));
  const Point our_wing = right_of(from.box.ahead) * (from.box.half_width * 0.75);
  Point their_wing = right_of(to.box.ahead) * (to.box.half_width * 0.75);
  if (dot(our_wing, their_wing) < 0) their_wing = their_wing * -1;
  for (const double wing : {-1.0, 0.0, 1.0}) {
    const Segment line{from.box.middle + our_wing * wing, to.box.middle + their_wing * wing};
    const auto in_the_way = [&](const RatedCompany* other) {
      return other->company != to.company && other->company != from.company &&
             other->blocks(line) && survey.level(other->box.middle) >= high;
    };
    if (!survey.sees(line.from, line.to) || std::ranges::any_of(others, in_the_way)) {
      continue;
    }
    const double third = 1.0 / 3;
    const int arc = board.settings.fire_arc();
    seen.open += third;
    if (within_arc(line.to - line.from, from.stance.facing, arc)) seen.ahead += third;
    if (within_arc(line.from - line.to, to.stance.facing, arc)) seen.facing_us += third;
  }
  return seen;
}

int BotSituation::firepower(const RatedCompany& firer, const RatedCompany& target, double share,
                            double range) const {
  if (firer.stance.formation != FORMATION_LINE || firer.troop.fire == 0 || range > firer.range)
    return 0;
  const int muskets = static_cast<int>(std::ceil((share * firer.stance.men) - 0.01)) *
                      taken_off_by_a_figure(board, *firer.company, rounded(range));
  if (muskets == 0) return 0;
  const double order = target.troop.open_order ? board.settings.open_order_effect() : 100;
  const int cover = survey.cover(firer.box.middle, target.box).percent;
  // However weak it is, a volley forces a test.
  return std::max(1, rounded(order * cover * firer.troop.fire * muskets / 1e6));
}

double BotSituation::test(const RatedCompany& target, int lowered_by, double stopping) const {
  const auto [steady, falls_back] = bands(board.settings, target, lowered_by);
  const double loses = falls_back + ((1 - steady - falls_back) / 2);
  return (loses * board.settings.men_lost() * target.man) + (falls_back * (target.rout + stopping));
}

double BotSituation::volley(const RatedCompany& firer, const RatedCompany& target, int lowered_by,
                            int reply, double stopping) const {
  const double dealt = test(target, lowered_by, stopping);
  if (reply == 0) return dealt;
  const double answered = bands(board.settings, target, lowered_by).first;
  const double answered_again = bands(board.settings, firer, reply).first;
  return (dealt - (doctrine.reply * answered * test(firer, reply))) /
         (1 - std::min(0.9, answered * answered_again));
}

double BotSituation::melee(const RatedCompany& charger, const RatedCompany& target) const {
  if (charger.troop.limbers || charger.troop.open_order) return -1;
  int chips = melee_chips(board, *charger.company);
  int target_chips = melee_chips(board, *target.company);
  if (survey.ground_matters()) {
    const Point ahead = heading(bearing(target.box.middle - charger.box.middle));
    const Point contact =
        target.box.nearest_point(charger.box.middle) - ahead * charger.box.half_depth;
    const Advantages advantages =
        advantages_at(board.ground, board.settings.ground(), contact, ahead, target.box);
    chips += static_cast<int>(advantages.attacker.size()) * board.settings.ground_chips();
    target_chips += static_cast<int>(advantages.defender.size()) * board.settings.ground_chips();
  }
  const double win = melee_chance(board.settings, chips, target_chips);
  return (doctrine.melee_won * win * (target.man + target.rout)) -
         (doctrine.melee_lost * (1 - win) * (charger.man + charger.rout));
}

double BotSituation::worth_of_return(const RatedCompany& piece, int men) const {
  const int limbo = piece.company->limbo();
  double worth = 0;
  for (int man = 1; man <= std::min(men, limbo); ++man)
    worth += worth_of_man(*piece.company, limbo - man);
  return worth;
}

int BotSituation::occupants(Side of, std::uint32_t feature, UnitId except) const {
  const Shape& shape = board.ground.shape(feature);
  return static_cast<int>(std::ranges::count_if(pieces, [&](const RatedCompany& piece) {
    const Company& company = *piece.company;
    return company.side() == of && company.id() != except && in_the_field(company) &&
           shape.contains(piece.box.middle);
  }));
}

double BotSituation::window_cost() const {
  if (!board.view.has_card()) return 0;
  const Settings& settings = board.settings;
  const CardOption& check = option_on(board.view.card(), OPTION_FORCE_CHECK);
  const double usual =
      settings.card_check() + (settings.card_step() * (settings.card_grades() - 1) / 2.0);
  return doctrine.window * (check.has_chance() ? check.chance() : usual) / 100;
}

}  // namespace halfbound::morale::bot
