#include "bench/fit/skirmishes.hpp"

#include <array>

#include <fmt/format.h>

#include "rules/scenario_set.hpp"

namespace halfbound::bench {
namespace {

std::string army(bool morale, Side side, players::BotRandom& random) {
  constexpr std::array kCompanies{"british regulars", "american regulars", "militia"};
  constexpr std::array kStands{"rifles", "machine guns", "anti-tank", "tanks"};
  const bool south = side == kAttacker;
  const int back = random.between(2, 24);
  const int left = random.between(6, 40);
  std::string groups;
  for (int unit = random.between(1, 4); unit-- > 0;) {
    const int losses = random.chance(50) ? 0 : random.between(1, 4);
    const std::string keys = morale ? fmt::format("limbo: {}, facing: {}", losses, south ? 0 : 180)
                                    : fmt::format("permanent_lp: {}", 6 * losses);
    const char* troops = morale ? random.pick(kCompanies) : random.pick(kStands);
    groups += fmt::format(
        "{{name: G{0}{1}, troops: {2}, {3}: [{{name: U{0}{1}, at: [{4}, {5}], {6}}}]}}, ",
        static_cast<int>(side), unit, troops, morale ? "companies" : "stands", left + (9 * unit),
        south ? 28 - back : 32 + back, keys);
  }
  return fmt::format("{{edge: {}, {}: [{}]}}", south ? "south" : "north",
                     morale ? "battalions" : "companies", groups);
}

std::string terms(players::BotRandom& random) {
  const bool attackers_time = random.chance(40);
  std::string all = fmt::format("{{turn_limit: {{turns: {}, winner: {}}}}}", random.between(1, 6),
                                attackers_time ? "attacker" : "defender");
  const bool has_a_place = random.chance(50);
  if (has_a_place)
    all += fmt::format(", {{hold_places: {{side: {}, all_of: Green}}}}",
                       attackers_time ? "defender" : "attacker");
  if (!has_a_place || random.chance(60)) all += ", {break_point: {lost: 50%}}";
  return all;
}

}  // namespace

pb::ScenarioFile skirmish(players::BotRandom& random) {
  const bool morale = random.chance(60);
  std::string text = "title: Skirmish\ntable: {width: 72, depth: 60}\n";
  if (morale) {
    const int attackers = random.between(0, 4);
    const int defenders = random.between(0, 4);
    text += fmt::format(
        "rules: morale\nsettings: {{battalion_min: 1, reaction_deck: {}, attacker_challenges: {}, "
        "defender_challenges: {}}}\n",
        random.chance(60), attackers, defenders);
  } else {
    text += "rules: time increments\n";
  }
  text += fmt::format("terrain: [{{kind: square, name: Green, at: [36, {}], size: 6}}]\n",
                      random.between(20, 40));
  text += fmt::format("attacker: {}\n", army(morale, kAttacker, random));
  text += fmt::format("defender: {}\n", army(morale, kDefender, random));
  text += fmt::format("victory: [{}]\n", terms(random));
  return ScenarioSet().add("skirmish", text).file;
}

}  // namespace halfbound::bench
