#include "rules/registry.hpp"

#include <algorithm>

#include "rules/core/errors.hpp"
#include "rules/increments/reading.hpp"
#include "rules/increments/rules.hpp"
#include "rules/morale/reading.hpp"
#include "rules/morale/rules.hpp"
#include "rules/players/increments_random.hpp"
#include "rules/players/morale_random.hpp"

namespace halfbound {

std::span<const Registered> rule_sets() {
  static const std::array all{
      Registered{pb::Scenario::kMorale, &morale::rules(), morale::dialect(), morale::random_player},
      Registered{pb::Scenario::kIncrements, &increments::rules(), increments::dialect(),
                 increments::random_player},
  };
  return all;
}

const Registered& rule_set_of(const pb::Scenario& scenario) {
  const auto all = rule_sets();
  const auto found = std::ranges::find(all, scenario.rules_case(), &Registered::arm);
  ensure(found != all.end(), "a scenario is of an unknown rule set");
  return *found;
}

Game game_for(const pb::Step& first) {
  ensure(!first.events().empty(), "a game's first step has no events");
  return Game(*rule_set_of(first.events(0).event().game_began().scenario()).rules);
}

scenario::Reading read_scenario(std::string_view name, std::string_view bytes,
                                const scenario::HouseRules& house_rules) {
  std::vector<scenario::Dialect> dialects;
  for (const Registered& rule_set : rule_sets()) dialects.push_back(rule_set.dialect);
  return scenario::read(name, bytes, dialects, house_rules);
}

}  // namespace halfbound
