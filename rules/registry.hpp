#pragma once

#include <span>
#include <string_view>

#include "rules/core/game.hpp"
#include "rules/players/player.hpp"
#include "rules/players/standing_order_policy.hpp"
#include "rules/scenario/reader.hpp"

// The register of rule sets. Outside their own folders, only this and the generator's army lists
// name them.
namespace halfbound {

class ArchiveAdapter;
class CampaignAdapter;
namespace players {
class Expertise;
}

struct RuleSetEntry {
  pb::Scenario::RulesCase arm;
  const RuleSet* rules;
  const ArchiveAdapter* archive_adapter;
  const CampaignAdapter* campaign_adapter;
  scenario::ScenarioParser scenario_parser;
  players::Player random_player;
  players::Bot bot;
  const players::Expertise* expertise;
  /// Null if the rule set never interrupts a turn.
  const players::StandingOrderPolicy* order_policy = nullptr;

  /// `name` must be one of `player_names()`.
  [[nodiscard]] players::Player player(std::string_view name) const;
};

std::vector<std::string> player_names();

std::span<const RuleSetEntry> rule_sets();

/// Throws BrokenInvariant if the scenario is of a rule set that this program does not have.
const RuleSetEntry& rule_set_of(const pb::Scenario& scenario);
const RuleSetEntry& rule_set_of(const pb::Step& first);

/// A bare game, of the right rule set to replay this first step.
Game game_for(const pb::Step& first);

scenario::ParseResult read_scenario(std::string_view name, std::string_view bytes,
                                    const scenario::HouseRules& house_rules = {});

}  // namespace halfbound
