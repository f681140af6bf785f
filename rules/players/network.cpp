#include "rules/players/network.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "rules/core/embedded_file.hpp"

namespace halfbound {
std::span<const EmbeddedFile> network_files();
}

namespace halfbound::players {
namespace {

// Weights are written as whole numbers of this part of 1.
constexpr float kWeightScale = 10'000;

}  // namespace

Network::Network(std::string_view text) {
  if (text.empty()) return;
  std::istringstream numbers{std::string(text)};
  for (Layer& row : rows) {
    for (float& weight : row) {
      int whole = 0;
      numbers >> whole;
      weight = static_cast<float>(whole) / kWeightScale;
    }
  }
  ensure(numbers && (numbers >> std::ws).eof(), "a network's weights do not fit its features");
}

Network::Layer Network::hidden(const Features& features, std::size_t side) const {
  Layer sums = rows[kBias];
  const Layer* row = rows.data();
  for (const std::size_t whose : {side, 1 - side}) {
    for (const float feature : features[whose]) {
      const Layer& weights = *row++;
      if (feature == 0) continue;
      for (std::size_t i = 0; i < kHidden; ++i) sums[i] += feature * weights[i];
    }
  }
  for (float& sum : sums) sum = (sum + std::sqrt((sum * sum) + 1)) / 2;
  return sums;
}

double Network::log_odds(const Features& features) const {
  return output(hidden(features, 0), hidden(features, 1));
}

double Network::output(const Layer& attacker, const Layer& defender) const {
  double sum = 0;
  for (std::size_t i = 0; i < kHidden; ++i) sum += rows[kOutput][i] * (attacker[i] - defender[i]);
  return sum;
}

std::string Network::text() const {
  std::string text;
  for (const Layer& row : rows) {
    for (const float weight : row) text += fmt::format("{} ", std::lround(weight * kWeightScale));
    text.back() = '\n';
  }
  return text;
}

Network fitted_network(std::string_view rule_set) {
  const auto files = network_files();
  const auto file = std::ranges::find_if(files, [rule_set](const EmbeddedFile& each) {
    return each.path.ends_with(fmt::format("{}.txt", rule_set));
  });
  ensure(file != files.end(), "a rule set has no network");
  return Network(file->bytes);
}

double chance_from(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

}  // namespace halfbound::players
