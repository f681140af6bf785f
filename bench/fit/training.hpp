#pragma once

#include "bench/fit/self_play.hpp"
#include "rules/players/network.hpp"

namespace halfbound::bench {

/// Fits a network by temporal differences, TD(λ): each position learns from the network's own
/// judgement of those that follow, and from the result. That is far less noisy than the result
/// alone.
players::Network train(std::span<const PlayedGame> games);

/// The mean of the squared differences between the network's chances and the results.
double brier_score(const players::Network& network, std::span<const PlayedGame> games);

}  // namespace halfbound::bench
