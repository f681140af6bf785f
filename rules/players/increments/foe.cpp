#include "rules/players/increments/foe.hpp"

#include <algorithm>

#include "rules/increments/assault.hpp"
#include "rules/increments/fire.hpp"

namespace halfbound::increments::bot {
namespace {

// Fire that cover has brought to nothing still gives a morale marker.
constexpr double kLeastShare = 0.01;

}  // namespace

Foe::Arms::Arms(const Troop& firer, const Troop& target)
    : troop(firer),
      armour(target.armour),
      lp(lp_per_ti(firer, armour, 0)),
      range(longest_range(firer, armour)),
      spotted(fires_indirectly(firer)) {}

Foe::Foe(const BotSituation& situation, const Stand& ours, const Stand& enemy)
    : situation_(situation),
      stand_(ours),
      enemy_(enemy),
      at_(middle_of(enemy)),
      ours_(situation.board.troop(ours), situation.board.troop(enemy)),
      theirs_(situation.board.troop(enemy), ours_.troop) {
  const Board& board = situation.board;
  const Settings& settings = board.settings;
  const auto is_a_friend = [&](const Stand& other) {
    return other.side() == ours.side() && &other != &ours && in_action(other);
  };
  ours_.spotted = ours_.spotted && std::ranges::any_of(board.stands(), [&](const Stand& other) {
                    return is_a_friend(other) && situation.survey.sees(middle_of(other), at_);
                  });
  const std::array empty{settings.empty_after_1(), settings.empty_after_2(),
                         settings.empty_after_3()};
  if (ours_.lp > 0) marking_ = situation.worth_of_marking(enemy);
  for (int ti = 1; ours_.lp > 0 && ti <= settings.longest_fire(); ++ti) {
    wounding_.at(ti - 1) = situation.worth_of_lp(enemy, board.under_stress(ours, ours_.lp * ti));
    spending_.at(ti - 1) = situation.doctrine.ammunition * empty.at(ti - 1) / 100;
  }

  if (theirs_.lp == 0 && theirs_.troop.assault == 0) return;
  wounded_ = situation.worth_of_lp(ours, 2 * theirs_.lp);
  if (theirs_.troop.assault > 0) assaulted_ = situation.worth_of_lp(ours, theirs_.troop.assault);
  const double reach = theirs_.troop.move + std::max(theirs_.range, theirs_.troop.move);
  const auto distracts = [&](const Stand& other) {
    return is_a_friend(other) && length(middle_of(other) - at_) < reach &&
           (board.troop(other).armour > 0) == (ours_.troop.armour > 0);
  };
  const double able = (enemy.marked() ? theirs_.troop.morale_level / 150.0 : 1) *
                      (enemy.out_of_ammunition() ? 0.6 : 1);
  likelihood_ = able / static_cast<double>(1 + std::ranges::count_if(board.stands(), distracts));
}

double Foe::share_of(const Arms& arms, Point from, Point to) const {
  const Board& board = situation_.board;
  const double range = length(to - from) - board.settings.stand_size();
  if (arms.lp == 0 || range >= arms.range) return 0;
  const bool unseen = !situation_.survey.sees(from, to);
  if (unseen && !arms.spotted) return 0;
  const int lp = lp_per_ti(arms.troop, arms.armour, static_cast<Distance>(range), unseen);
  if (lp == 0) return 0;
  const double cover = situation_.survey.cover(from, board.base(to)).percent / 100.0;
  return std::max(kLeastShare, cover * lp / arms.lp);
}

double Foe::share_from(Point from, bool certain) const {
  const double share = share_of(ours_, from, at_);
  if (share > 0 || !certain) return share;
  return std::max(kLeastShare,
                  situation_.survey.cover(from, situation_.board.base(at_)).percent / 100.0);
}

double Foe::fire(int ti, double share) const {
  return (situation_.doctrine.aggression * (marking_ + (share * wounding_.at(ti - 1)))) -
         spending_.at(ti - 1);
}

double Foe::chance_to_dislodge(Point from) const {
  const Board& board = situation_.board;
  int level = theirs_.troop.morale_level;
  if (situation_.survey.ground_matters()) {
    const Point ahead = heading(bearing(at_ - from));
    const Advantages advantages =
        advantages_at(board.ground, board.settings.ground(),
                      at_ - ahead * board.settings.stand_size(), ahead, board.base(at_));
    level += static_cast<int>(std::ssize(advantages.defender) - std::ssize(advantages.attacker)) *
             board.settings.ground_morale();
  }
  return std::clamp(1 - (level / 100.0), 0.0, 1.0);
}

double Foe::assault_from(Point from) const {
  if (!assault_) {
    const Board& board = situation_.board;
    const double aggression = situation_.doctrine.aggression;
    const double gain = situation_.worth_of_marking(enemy_) +
                        situation_.worth_of_lp(enemy_, lp_in_assault(board, stand_, enemy_));
    const double cost = situation_.worth_of_marking(stand_) +
                        situation_.worth_of_lp(stand_, lp_in_assault(board, enemy_, stand_));
    assault_ = {
        (aggression * gain) - (situation_.doctrine.assault_cost * cost),
        situation_.doctrine.dislodging * aggression * situation_.worth_of_dislodging(enemy_)};
  }
  return assault_->first + (chance_to_dislodge(from) * assault_->second);
}

double Foe::ti_to_assault(const Troop& troop, Point from) const {
  const Settings& settings = situation_.board.settings;
  return settings.assault_cost() + ((length(at_ - from) - settings.stand_size()) / troop.move);
}

double Foe::promise_from(Point from, double least) const {
  if (fire(1, 1) > least) {
    if (const double share = share_from(from); share > 0) least = std::max(least, fire(1, share));
  }
  if (ours_.troop.assault == 0) return least;
  // Pikes and horse are drawn on by an enemy who is up to two bounds beyond their reach.
  const double bound = std::max(1, situation_.board.settings.ti_middle_roll());
  const double nearness = std::min(1.0, 1.5 - (ti_to_assault(ours_.troop, from) / bound / 2));
  return nearness > 0 ? std::max(least, nearness * assault_from(from)) : least;
}

double Foe::chance_to_drive_from(Point at) const {
  const Settings& settings = situation_.board.settings;
  const double needed =
      std::ceil(ti_to_assault(theirs_.troop, at)) + (enemy_.marked() ? settings.test_cost() : 0);
  const std::array rolls{settings.ti_low_roll(), settings.ti_middle_roll(),
                         settings.ti_high_roll()};
  const auto enough = std::ranges::count_if(rolls, [needed](int ti) { return ti >= needed; });
  return static_cast<double>(enough) / rolls.size() * (100 - ours_.troop.morale_level) / 100;
}

Threat Foe::threat_to(Point at) const {
  const double marking = situation_.doctrine.marking;
  const double spare = enemy_.marked() ? 1.5 : situation_.board.settings.ti_middle_roll();
  Threat threat;
  if (theirs_.lp > 0) {
    double share = share_of(theirs_, at_, at);
    // Each TI that the foe must spend on moving makes its shot less likely.
    const double moves =
        share > 0 ? 0 : std::max(1.2, (length(at_ - at) - theirs_.range) / theirs_.troop.move);
    if (share == 0 && moves < spare)
      share = situation_.survey.cover(at_, situation_.board.base(at)).percent / 100.0;
    threat = {likelihood_ * std::max(0.0, 1 - (moves / spare)), marking + (share * wounded_)};
  }
  if (theirs_.troop.assault == 0) return threat;
  const Threat shock{
      likelihood_ * std::clamp((spare + 1 - ti_to_assault(theirs_.troop, at)) / 2, 0.0, 1.0),
      marking + assaulted_};
  return shock.chance * shock.harm > threat.chance * threat.harm ? shock : threat;
}

}  // namespace halfbound::increments::bot
