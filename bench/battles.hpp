#pragma once

#include <ctime>

#include <fmt/format.h>

#include "rules/generator/battle.hpp"
#include "rules/players/bot_random.hpp"
#include "rules/registry.hpp"
#include "rules/scenario_set.hpp"

// What the computer's benchmarks and its fitting share.
namespace halfbound::bench {

inline double thread_ms() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

/// A pick-up battle that has not been evened. One in three is small, and one in eight large.
inline pb::ScenarioFile generated_battle(std::uint32_t seed) {
  players::BotRandom random(seed, 0);
  generator::Request request{random.pick(generator::rules_names()), pb::BATTLE_SIZE_MEDIUM, seed};
  if (random.chance(12)) request.size = pb::BATTLE_SIZE_LARGE;
  if (random.chance(33)) request.size = pb::BATTLE_SIZE_SMALL;
  const generator::Handicap handicap{random.between(-1, 1), random.between(-2, 2)};
  return ScenarioSet()
      .add(fmt::format("pick-up-{}", seed), generator::Battle(request).file(handicap))
      .file;
}

}  // namespace halfbound::bench
