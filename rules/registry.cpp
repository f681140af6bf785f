#include "rules/registry.hpp"

#include <algorithm>

#include "rules/core/errors.hpp"
#include "rules/increments/archive_adapter.hpp"
#include "rules/increments/campaign_adapter.hpp"
#include "rules/increments/reading.hpp"
#include "rules/increments/rules.hpp"
#include "rules/morale/archive_adapter.hpp"
#include "rules/morale/campaign_adapter.hpp"
#include "rules/morale/reading.hpp"
#include "rules/morale/rules.hpp"
#include "rules/players/expert.hpp"
#include "rules/players/increments/bot.hpp"
#include "rules/players/increments/expertise.hpp"
#include "rules/players/increments/random.hpp"
#include "rules/players/morale/bot.hpp"
#include "rules/players/morale/expertise.hpp"
#include "rules/players/morale/random.hpp"
#include "rules/players/morale/standing_order_policy.hpp"

namespace halfbound {
namespace {

struct NamedStyle {
  std::string_view name;
  players::Style style;
};

constexpr std::string_view kRandomPlayer = "random";
constexpr std::string_view kExpertPlayer = "expert";
constexpr std::array kBots{
    NamedStyle{"bot", players::Style::kFull}, NamedStyle{"easy", players::Style::kEasy},
    NamedStyle{"still", players::Style::kStill}, NamedStyle{"hide", players::Style::kHide},
    NamedStyle{"rush", players::Style::kRush}};

}  // namespace

players::Player RuleSetEntry::player(std::string_view name) const {
  if (name == kRandomPlayer) return random_player;
  if (name == kExpertPlayer) return std::bind_front(players::expert_order, std::cref(*expertise));
  const auto* const found = std::ranges::find(kBots, name, &NamedStyle::name);
  ensure(found != kBots.end(), "there is no such player");
  return [play = bot, style = found->style](const KnownState& known, const pb::Prompt& prompt,
                                            std::uint64_t seed) {
    return play(known, prompt, seed, style);
  };
}

std::vector<std::string> player_names() {
  std::vector<std::string> names{std::string(kRandomPlayer), std::string(kExpertPlayer)};
  for (const NamedStyle& each : kBots) names.emplace_back(each.name);
  return names;
}

std::span<const RuleSetEntry> rule_sets() {
  static const std::array all{
      RuleSetEntry{pb::Scenario::kMorale, &morale::rules(), &morale::archive_adapter(),
                   &morale::campaign_adapter(), morale::scenario_parser(), morale::random_player,
                   morale::bot::play, &morale::bot::expertise(), &morale::order_policy()},
      RuleSetEntry{pb::Scenario::kIncrements, &increments::rules(), &increments::archive_adapter(),
                   &increments::campaign_adapter(), increments::scenario_parser(),
                   increments::random_player, increments::bot::play, &increments::bot::expertise()},
  };
  return all;
}

const RuleSetEntry& rule_set_of(const pb::Scenario& scenario) {
  const auto all = rule_sets();
  const auto found = std::ranges::find(all, scenario.rules_case(), &RuleSetEntry::arm);
  ensure(found != all.end(), "a scenario is of an unknown rule set");
  return *found;
}

const RuleSetEntry& rule_set_of(const pb::Step& first) {
  ensure(!first.events().empty(), "a game's first step has no events");
  return rule_set_of(first.events(0).event().game_began().scenario());
}

Game game_for(const pb::Step& first) { return Game(*rule_set_of(first).rules); }

scenario::ParseResult read_scenario(std::string_view name, std::string_view bytes,
                                    const scenario::HouseRules& house_rules) {
  std::vector<scenario::ScenarioParser> scenario_parsers;
  for (const RuleSetEntry& rule_set : rule_sets())
    scenario_parsers.push_back(rule_set.scenario_parser);
  return scenario::read(name, bytes, scenario_parsers, house_rules);
}

}  // namespace halfbound
