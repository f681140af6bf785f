#pragma once

#include "rules/core/dice.hpp"

namespace halfbound::players {

/// Dice for throw `number` of `throws` tries at one thing. Over the tries, each roll falls once in
/// each equal part of its range, so that a few give nearly the true average. They are quick, and
/// can be foreseen, so they are never a real game's.
class TrialDice final : public Dice {
 public:
  explicit TrialDice(std::uint64_t seed, int number = 0, int throws = 1)
      : seed_(seed), number_(number), throws_(throws) {}

  Draw draw(std::uint64_t counter, std::uint32_t range) override;
  [[nodiscard]] std::string commitment() const override { return {}; }
  [[nodiscard]] bool rolled() const { return rolls_ > 0; }

 private:
  std::uint64_t seed_;
  std::uint64_t number_;
  std::uint64_t throws_;
  std::uint64_t rolls_ = 0;
};

}  // namespace halfbound::players
