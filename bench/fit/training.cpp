#include "bench/fit/training.hpp"

#include <cmath>

#include "rules/players/bot_random.hpp"

namespace halfbound::bench {
namespace {

using players::Network;

constexpr int kEpochs = 60;
constexpr std::size_t kBatch = 128;
constexpr double kLambda = 0.75;
constexpr float kRate = 0.003F;
constexpr float kDecay = 0.015F;

struct Example {
  const players::Features* features;
  double target;
};

std::vector<Example> examples_from(const Network& network, std::span<const PlayedGame> games,
                                   double lambda) {
  std::vector<Example> examples;
  for (const PlayedGame& game : games) {
    double target = game.score;
    for (std::size_t i = game.positions.size(); i-- > 0;) {
      examples.push_back({&game.positions[i], target});
      target = std::lerp(players::chance_from(network.log_odds(game.positions[i])), target, lambda);
    }
  }
  return examples;
}

void add_to(Network::Layer& row, const Network::Layer& other, float times) {
  for (std::size_t i = 0; i < row.size(); ++i) row[i] += times * other[i];
}

/// Of the cross-entropy.
void add_gradient(const Network& network, const Example& example, Network& gradient) {
  const players::Features& features = *example.features;
  const std::array hidden{network.hidden(features, 0), network.hidden(features, 1)};
  const auto error = static_cast<float>(players::chance_from(network.output(hidden[0], hidden[1])) -
                                        example.target);
  for (const std::size_t side : {0, 1}) {
    const float pull = side == 0 ? error : -error;
    add_to(gradient.rows[Network::kOutput], hidden.at(side), pull);
    Network::Layer back{};
    for (std::size_t i = 0; i < back.size(); ++i) {
      // The activation's slope, in terms of its value.
      const float square = 4 * hidden.at(side)[i] * hidden.at(side)[i];
      back[i] = pull * network.rows[Network::kOutput][i] * square / (square + 1);
    }
    add_to(gradient.rows[Network::kBias], back, 1);
    Network::Layer* row = gradient.rows.data();
    for (const std::size_t whose : {side, 1 - side}) {
      for (const float feature : features.at(whose)) {
        if (feature != 0) add_to(*row, back, feature);
        ++row;
      }
    }
  }
}

/// Loshchilov and Hutter's AdamW.
class Optimiser {
 public:
  void step(const Network& gradient, float rate, Network& network) {
    unseen_ *= 0.999F;
    for (std::size_t row = 0; row < network.rows.size(); ++row) {
      for (std::size_t i = 0; i < Network::kHidden; ++i) {
        const float slope = gradient.rows[row][i];
        float& mean = means_.rows[row][i];
        float& square = squares_.rows[row][i];
        float& weight = network.rows[row][i];
        mean += 0.1F * (slope - mean);
        square += 0.001F * ((slope * slope) - square);
        weight -= rate * ((mean / std::sqrt((square / (1 - unseen_)) + 1e-4F)) + (kDecay * weight));
      }
    }
  }

 private:
  Network means_;
  Network squares_;
  float unseen_ = 1;
};

}  // namespace

Network train(std::span<const PlayedGame> games) {
  players::BotRandom random(1, 0);
  Network network;
  for (Network::Layer& row : network.rows) {
    for (float& weight : row) weight = static_cast<float>(random.share() - 0.5) * 0.4F;
  }
  Optimiser optimiser;
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    // At first the network knows nothing, so there is only the result to learn from.
    std::vector<Example> examples = examples_from(network, games, epoch == 0 ? 1 : kLambda);
    random.shuffle(examples);
    for (std::size_t first = 0; first + kBatch <= examples.size(); first += kBatch) {
      Network gradient;
      for (const Example& example : std::span(examples).subspan(first, kBatch))
        add_gradient(network, example, gradient);
      const double done =
          (epoch + (static_cast<double>(first) / static_cast<double>(examples.size()))) / kEpochs;
      optimiser.step(gradient, kRate * static_cast<float>(1 - done), network);
    }
  }
  return network;
}

double brier_score(const Network& network, std::span<const PlayedGame> games) {
  double sum = 0;
  double positions = 0;
  for (const PlayedGame& game : games) {
    for (const players::Features& features : game.positions) {
      sum += std::pow(players::chance_from(network.log_odds(features)) - game.score, 2);
      ++positions;
    }
  }
  return sum / positions;
}

}  // namespace halfbound::bench
