#pragma once

#include "rules/core/deployment_draft.hpp"
#include "rules/players/bot_random.hpp"
#include "rules/players/mission.hpp"
#include "rules/players/player.hpp"
#include "rules/players/survey.hpp"

// H9: how computer players deploy, in any rule set.
namespace halfbound::players {

/// A unit, as far as choosing its place is concerned.
struct Recruit {
  UnitId id = 0;
  /// Its longest shot, or 0 if it fights only hand to hand.
  Distance range = 0;
  /// It is there for its fire, and is slow to shift once it is sited.
  bool gun = false;
  /// If it has a leader, how near him a friend must be.
  Distance leads_within = 0;
};

/// What a bot knows as it deploys.
struct Muster {
  const DeploymentRules& rules;
  const Survey& survey;
  const Mission& mission;
  std::vector<Recruit> recruits;
  /// Units have formations, and mask each other's fire.
  bool formed = false;
};

inline constexpr const char* kReasonToDeploy =
    "Deploy so. Each unit is near what it must take or keep, on the best ground there, and can "
    "fire on the enemy's approach.";

/// Places each unit near its aim, on good ground, and with a field of fire on the enemy's
/// approach. In a zone that is too tight for that, gives the default answer.
pb::Order deploy_with_care(const KnownState& known, const pb::Prompt& prompt, Muster muster,
                           Style style, BotRandom& random);

pb::Order deploy_at_random(const DeploymentRules& rules, const KnownState& known,
                           const pb::Prompt& prompt, std::uint64_t seed, bool formed);

/// The middle of the side's zone, which stands for its units until they have been deployed.
Point middle_of_zone(const Battlefield& field, Side side);

}  // namespace halfbound::players
