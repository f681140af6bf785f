#include "rules/analysis/smoothing.hpp"

#include <algorithm>
#include <cmath>

namespace halfbound::analysis {
namespace {

// Variances in log-odds. The witness's is many times its true one, since it errs alike for many
// steps together.
constexpr double kWitness = 1;
constexpr double kDrift = 0.002;
constexpr double kOwnOrder = 0.004;
// The share of a roll's luck, and of what an order seems to have done, that may be error; squared.
constexpr double kLuckError = 0.1;
constexpr double kOrderError = 0.5;

// The result is a little too sure of itself, so its log-odds are multiplied by this.
constexpr double kTempering = 0.9;

/// What a variance of 1 in log-odds comes to, at that chance.
double variance_at(double chance) {
  return (chance * (1 - chance) * chance * (1 - chance)) + 1e-12;
}

double variance_of_the_change(const Moment& moment) {
  if (moment.origin == Origin::kNoOrder) return 1e6;
  const double scale = variance_at(moment.before);
  const double by_the_dice = (kDrift * scale) + (kLuckError * moment.luck() * moment.luck());
  if (moment.origin == Origin::kBot) return by_the_dice;
  const double play = moment.expected - moment.before;
  return by_the_dice + (kOwnOrder * scale) + (kOrderError * play * play);
}

}  // namespace

std::vector<double> smoothed_chances(std::span<const Moment> course) {
  std::vector<double> chances{course.front().after};
  std::vector<double> variances{kWitness * variance_at(course.front().after)};
  for (const Moment& moment : course.subspan(1)) {
    const double foreseen = chances.back() + moment.luck();
    const double doubt = variances.back() + variance_of_the_change(moment);
    const double witness = kWitness * variance_at(moment.after);
    chances.push_back(std::lerp(foreseen, moment.after, doubt / (doubt + witness)));
    variances.push_back(doubt * witness / (doubt + witness));
  }
  chances.back() = course.back().after;
  for (std::size_t i = course.size() - 1; i-- > 0;) {
    const Moment& next = course[i + 1];
    const double gain = variances[i] / (variances[i] + variance_of_the_change(next));
    chances[i] = std::clamp(std::lerp(chances[i], chances[i + 1] - next.luck(), gain), 0.0, 1.0);
  }
  for (double& chance : chances) {
    const double odds_for = std::pow(chance, kTempering);
    chance = odds_for / (odds_for + std::pow(1 - chance, kTempering));
  }
  return chances;
}

}  // namespace halfbound::analysis
