#pragma once

#include <string>
#include <string_view>

#include "rules/players/features.hpp"

namespace halfbound::players {

/// A neural network of one hidden layer, from a position to the log-odds of the attacker's winning.
/// It judges the position as each side sees it and takes the difference, so it learns from both.
struct Network {
  static constexpr std::size_t kHidden = 32;
  using Layer = std::array<float, kHidden>;

  /// Reads what `text` writes. With no text, every weight is 0.
  explicit Network(std::string_view text = {});

  /// The hidden layer, for the side whose features are `features[side]`.
  [[nodiscard]] Layer hidden(const Features& features, std::size_t side) const;
  [[nodiscard]] double output(const Layer& attacker, const Layer& defender) const;
  [[nodiscard]] double log_odds(const Features& features) const;
  [[nodiscard]] std::string text() const;

  /// A row for each of a side's own features, and then for each of its enemy's; the hidden layer's
  /// bias; and the output's weights.
  std::array<Layer, (2 * kFeaturesOfASide) + 2> rows{};
  static constexpr std::size_t kBias = 2 * kFeaturesOfASide;
  static constexpr std::size_t kOutput = kBias + 1;
};

/// The weights that are compiled in for the rule set of that name.
Network fitted_network(std::string_view rule_set);

double chance_from(double log_odds);

}  // namespace halfbound::players
