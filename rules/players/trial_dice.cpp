#include "rules/players/trial_dice.hpp"

#include <numeric>

namespace halfbound::players {
namespace {

/// The last stage of Steele, Lea and Flood's SplitMix64.
std::uint64_t scrambled(std::uint64_t number) {
  number += 0x9e3779b97f4a7c15;
  number = (number ^ (number >> 30U)) * 0xbf58476d1ce4e5b9;
  number = (number ^ (number >> 27U)) * 0x94d049bb133111eb;
  return number ^ (number >> 31U);
}

}  // namespace

Draw TrialDice::draw(std::uint64_t counter, std::uint32_t range) {
  const std::uint64_t roll = scrambled(scrambled(seed_) + rolls_++);
  // Each roll visits the parts in an order of its own, so that two rolls do not go together.
  std::uint64_t stride = 1 + ((roll >> 32U) % throws_);
  while (std::gcd(stride, throws_) != 1) ++stride;
  const std::uint64_t part = ((number_ * stride) + (roll % throws_)) % throws_;
  const std::uint64_t within = scrambled(roll + number_) % range;
  return {counter, static_cast<std::uint32_t>(((part * range) + within) / throws_) + 1};
}

}  // namespace halfbound::players
