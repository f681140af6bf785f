#include "rules/players/wording.hpp"

#include <fmt/format.h>

namespace halfbound::players {

std::string name_of(const Battlefield& field, const Goal& goal) {
  constexpr std::array kEdges{"", "north", "east", "south", "west"};
  if (goal.is_exit()) return fmt::format("the {} edge", kEdges.at(goal.edge));
  if (goal.feature == 0) return "the enemy";
  const std::string& name = feature_of(field.scenario, goal.feature).name();
  return name.empty() ? "its objective" : name;
}

std::string purpose_of(const Battlefield& field, const Aim& aim, const MoveGains& gains) {
  const std::string goal = name_of(field, aim.goal);
  if (gains.arrives) return fmt::format("into {}, to {} it", goal, aim.wanted ? "take" : "keep");
  if (!gains.bears_on.empty()) return "to where it can strike at " + gains.bears_on;
  if (gains.safer && !gains.nearer) return "to where the enemy can do it less harm";
  if (gains.in_reserve) return fmt::format("up behind the line that faces {}, in reserve", goal);
  if (gains.nearer && aim.goal.is_exit()) return fmt::format("toward {}, to leave by it", goal);
  if (gains.nearer && aim.goal.feature == 0) return "toward the enemy's line of march";
  if (gains.nearer)
    return fmt::format("toward {}, which must be {}", goal, aim.wanted ? "taken" : "kept");
  return gains.better_ground ? "on to better ground" : "to a better place in the line";
}

}  // namespace halfbound::players
