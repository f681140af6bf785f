#include "rules/players/morale/position.hpp"

#include <algorithm>
#include <map>

#include "rules/morale/fire.hpp"
#include "rules/morale/rules.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/morale/objectives.hpp"
#include "rules/players/morale/stakes.hpp"

namespace halfbound::morale::bot {
namespace {

/// The entries of `SidePosition::own`. The challenges are the enemy's, against the side.
enum OwnFeature : std::uint8_t {
  kChallengesPerUnit,
  kChallengesInStock,
  kBestChallengeNow,
  kBestChallengeLater,
  kMenInLimbo,
  kAsleep,
  kInHiding,
  kInLine,
  kGuns,
  kHorse,
  kDeckInPlay,
  kCardHeld,
  kMeleeLead,
  kAttackPending,
};

struct Listed {
  const Company* company;
  Troop troop;
};

/// The chance of a challenge to each of the side's battalions, at its weakest company; the best
/// first. With `unchallenged`, only of those that may still be challenged in this half.
std::vector<double> odds_against(const Board& board, const std::vector<Listed>& companies,
                                 bool unchallenged) {
  const Settings& settings = board.settings;
  const int more_for_its_own =
      settings.challenge_rule() == CHALLENGE_RULE_COMPANY
          ? settings.challenge_per_company_man() - settings.challenge_per_battalion_man()
          : 0;
  std::map<std::uint32_t, std::pair<int, int>> limbo;
  for (const Listed& each : companies) {
    auto& [all, most] = limbo[each.company->battalion()];
    all += each.company->limbo();
    most = std::max(most, each.company->limbo());
  }
  std::vector<double> odds;
  for (const auto& [battalion, men] : limbo) {
    if (unchallenged && std::ranges::count(board.view.challenged(), battalion) > 0) continue;
    const int chance =
        (men.first * settings.challenge_per_battalion_man()) + (men.second * more_for_its_own);
    odds.push_back(std::min(chance, 100) / 100.0);
  }
  std::ranges::sort(odds, std::greater());
  return odds;
}

double sum_of_first(const std::vector<double>& odds, int count) {
  double sum = 0;
  for (int i = 0; i < std::min<int>(count, odds.size()); ++i) sum += odds[i];
  return sum;
}

class PositionReader {
 public:
  explicit PositionReader(const KnownState& known)
      : known_(known),
        board_(known),
        survey_(known.field, board_.settings.ground(), board_.settings.sight_depth()),
        question_(known.view.questions().empty() ? Question::default_instance()
                                                 : known.view.questions(0).morale()) {}

  players::Position read() && {
    position_.costs = move_costs_of(board_.settings, Troop{}, FORMATION_COLUMN);
    const UnitId forfeit = company_to_be_given_up();
    for (const Company& company : board_.companies()) {
      if (!gone(company) && company.id() != forfeit) add(company);
    }
    for (const Side side : {kAttacker, kDefender}) {
      players::SidePosition& ours = position_.of(side);
      ours.losses = rules().losses(known_.view, {}, side);
      if (forfeit != 0 && board_.company(forfeit).side() == side) ++ours.losses.lost;
      const auto harm = [&](std::size_t firer, std::size_t target, double range) {
        return harm_of(listed(side)[firer], listed(enemy_of(side))[target], range);
      };
      players::weigh_fire(survey_, side, harm, position_);
      note_challenges(side);
      note_the_rest(side);
    }
    if (board_.setup.has_caches()) note_caches();
    return std::move(position_);
  }

 private:
  std::vector<Listed>& listed(Side side) { return listed_.at(side == kAttacker ? 0 : 1); }

  [[nodiscard]] UnitId company_to_be_given_up() const {
    const Company* weakest = nullptr;
    for (const Company& company : board_.companies()) {
      if (company.battalion() == question_.give_up().battalion() && !gone(company) &&
          (weakest == nullptr || company.men() < weakest->men()))
        weakest = &company;
    }
    return weakest == nullptr ? 0 : weakest->id();
  }

  void add(const Company& company) {
    const Troop troop = board_.troop(company);
    players::Piece piece{marcher_of(board_, company), in_the_field(company)};
    if (hidden(company)) piece.unit.delay = 0.7;
    piece.unit.strength =
        company.men() == 0 ? 0.1 : piece.unit.strength * company.reaction_level() / 90;
    piece.shaken = piece.holds && company.formation() == FORMATION_COLUMN && company.limbo() > 0;
    if (company.side() == board_.progress.phasing())
      piece.ready = static_cast<double>(board_.actions_left(company)) / board_.settings.actions();
    piece.range = troop.fire > 0 ? longest_range(board_, company) : troop.move;
    if (piece.holds) piece.box = board_.footprint(company);
    position_.of(company.side()).pieces.push_back(piece);
    listed(company.side()).push_back({&company, troop});
  }

  [[nodiscard]] double harm_of(const Listed& firer, const Listed& target, double range) const {
    if (firer.company->men() == 0) return 0;
    const double level = target.company->reaction_level();
    if (firer.troop.fire == 0) {
      return 0.25 * melee_chance(board_.settings, melee_chips(board_, *firer.company),
                                 melee_chips(board_, *target.company));
    }
    const double lowered_by = firer.company->men() * firer.troop.fire / 100.0 *
                              taken_off_by_a_figure(board_, *firer.company, rounded(range));
    const double falls_back = 1 - (std::clamp(level - lowered_by, 0.0, 100.0) / 100);
    const bool formed = firer.company->formation() == FORMATION_LINE;
    return (0.1 + (0.5 * falls_back)) * (formed ? 1 : 0.6);
  }

  void note_challenges(Side side) {
    const Side enemy = enemy_of(side);
    const int stock =
        enemy == kAttacker ? board_.view.attacker_challenges() : board_.view.defender_challenges();
    const bool at_once = board_.progress.phasing() == enemy;
    const bool again = players::turns_left(known_) > 1 || (enemy == kDefender && !at_once);
    const std::vector<double> all = odds_against(board_, listed(side), false);
    const std::vector<double> now =
        at_once ? odds_against(board_, listed(side), true) : std::vector<double>();
    players::SidePosition& ours = position_.of(side);
    const double units = std::max(1, ours.losses.units);
    const double soon = sum_of_first(now, stock);
    const double later = again ? sum_of_first(all, stock - (soon > 0 ? 1 : 0)) : 0;
    ours.losses_due = soon + (later * (at_once ? 0.5 : 0.8));
    ours.own[kChallengesPerUnit] = std::min(stock / units, 2.0);
    ours.own[kChallengesInStock] = std::min(stock, 3) / 3.0;
    ours.own[kBestChallengeNow] = 2 * sum_of_first(now, std::min(stock, 1));
    ours.own[kBestChallengeLater] = again ? 2 * sum_of_first(all, std::min(stock, 1)) : 0;
  }

  [[nodiscard]] double melee_lead(Side side) const {
    if (!board_.view.has_melee()) return 0;
    const Melee& melee = board_.view.melee();
    const bool charging = board_.company(melee.charger().company()).side() == side;
    const Fighter& ours = charging ? melee.charger() : melee.charged();
    const Fighter& theirs = charging ? melee.charged() : melee.charger();
    return melee_chance(board_.settings, ours.chips(), theirs.chips()) - 0.5 +
           (0.25 * (ours.wins() - theirs.wins()));
  }

  /// Whether the side has a volley or a charge declared, or a free shot to take.
  [[nodiscard]] bool is_attacking(Side side) const {
    const UnitId company = question_.window().target() != 0 ? question_.window().company()
                                                            : question_.free_shot().company();
    return company != 0 && board_.company(company).side() == side;
  }

  void note_the_rest(Side side) {
    std::array<double, players::SidePosition::kOwnFeatures>& own = position_.of(side).own;
    const double share = 1 / std::max<double>(1, listed(side).size());
    for (const auto& [company, troop] : listed(side)) {
      own[kMenInLimbo] += share * company->limbo() / 2;
      own[kAsleep] += company->asleep() ? share : 0;
      own[kInHiding] += hidden(*company) ? share : 0;
      own[kInLine] += in_the_field(*company) && company->formation() == FORMATION_LINE ? share : 0;
      own[kGuns] += troop.limbers ? 3 * share : 0;
      own[kHorse] += troop.mounted ? 3 * share : 0;
    }
    own[kDeckInPlay] = board_.settings.reaction_deck() ? 1 : 0;
    if (board_.view.has_card() && board_.view.card().holder() == side) {
      const Card& card = board_.view.card();
      own[kCardHeld] =
          (option_on(card, OPTION_FIRE).chance() + option_on(card, OPTION_FORCE_CHECK).chance()) /
          120.0;
    }
    own[kMeleeLead] = 10 * share * melee_lead(side);
    own[kAttackPending] = is_attacking(side) ? 5 * share : 0;
  }

  void note_caches() {
    const std::vector<std::uint32_t> blocks = likely_blocks(board_);
    for (int i = 0; i < board_.view.caches_size(); ++i) {
      if (!board_.view.caches(i).found())
        position_.of(enemy_of(board_.setup.caches().hidden_by())).errands.push_back(blocks[i]);
    }
  }

  const KnownState& known_;
  Board board_;
  players::Survey survey_;
  const Question& question_;
  players::Position position_;
  std::array<std::vector<Listed>, 2> listed_;
};

}  // namespace

players::Position position_of(const KnownState& known) { return PositionReader(known).read(); }

}  // namespace halfbound::morale::bot
