#pragma once

#include "halfbound/v1/record.pb.h"
#include "rules/core/basics.hpp"
#include "rules/players/bot_random.hpp"

namespace halfbound::bench {

/// One to four units a side, some of them hurt, on a bare table for a few turns. Either side may be
/// the one that wins when time runs out. A club writes such battles, and the generator does not.
pb::ScenarioFile skirmish(players::BotRandom& random);

}  // namespace halfbound::bench
