#include "rules/morale/troops.hpp"

namespace halfbound::morale {
namespace {

struct TroopType {
  int figures;
  int melee_points;
};

TroopType troop_type(const Settings& settings, Troops troops) {
  switch (troops) {
    case TROOPS_BRITISH_REGULARS:
      return {settings.british_regulars_figures(), settings.british_regulars_melee_points()};
    case TROOPS_AMERICAN_REGULARS:
      return {settings.american_regulars_figures(), settings.american_regulars_melee_points()};
    case TROOPS_TORIES:
      return {settings.tories_figures(), settings.tories_melee_points()};
    case TROOPS_CAVALRY:
      return {settings.cavalry_figures(), settings.cavalry_melee_points()};
    default:
      return {settings.militia_figures(), settings.militia_melee_points()};
  }
}

}  // namespace

int full_strength(const Settings& settings, Troops troops) {
  return troop_type(settings, troops).figures;
}

int reaction_level(const Settings& settings, int men) {
  return settings.reaction_base() + (settings.reaction_per_man() * men);
}

int melee_chips(const Settings& settings, const Company& company) {
  return company.men() * troop_type(settings, company.troops()).melee_points /
         settings.points_per_chip();
}

Distance move_allowance(const Settings& settings, const Company& company) {
  return company.troops() == TROOPS_CAVALRY ? settings.cavalry_move() : settings.infantry_move();
}

Strength strength_after(const Settings& settings, const Company& company, int returning) {
  Strength strength;
  strength.set_men(company.men() + returning);
  strength.set_limbo(company.limbo() - returning);
  strength.set_reaction_level(reaction_level(settings, strength.men()));
  return strength;
}

}  // namespace halfbound::morale
