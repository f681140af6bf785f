#include "rules/players/position.hpp"

#include <algorithm>

namespace halfbound::players {
namespace {

// A piece's power is its mean harm to this many enemies, spread through their army.
constexpr std::size_t kSampledEnemies = 4;

double gap_between(const Piece& one, const Piece& other) {
  return std::max(0.0,
                  length(one.unit.at - other.unit.at) - one.box.half_depth - other.box.half_depth);
}

/// The two nearest pieces that are on the table, the nearer first. Either may be null.
std::array<const Piece*, 2> nearest_two(const std::vector<Piece>& pieces, Point to) {
  std::array<const Piece*, 2> nearest{};
  std::array<double, 2> least{1e18, 1e18};
  for (const Piece& piece : pieces) {
    const double apart = dot(piece.unit.at - to, piece.unit.at - to);
    if (!piece.holds || apart >= least[1]) continue;
    nearest[1] = &piece;
    least[1] = apart;
    if (apart >= least[0]) continue;
    std::swap(nearest[0], nearest[1]);
    std::swap(least[0], least[1]);
  }
  return nearest;
}

}  // namespace

void weigh_fire(const Survey& survey, Side side, const Harm& harm, Position& position) {
  std::vector<Piece>& ours = position.of(side).pieces;
  const std::vector<Piece>& theirs = position.of(enemy_of(side)).pieces;
  const std::size_t sampled = std::min(theirs.size(), kSampledEnemies);
  for (std::size_t i = 0; i < ours.size(); ++i) {
    Piece& piece = ours[i];
    for (std::size_t n = 0; n < sampled; ++n) {
      piece.power += harm(i, (i + (n * theirs.size() / sampled)) % theirs.size(), piece.range / 2) /
                     static_cast<double>(sampled);
    }
    if (!piece.holds) continue;
    const auto nearest = nearest_two(theirs, piece.unit.at);
    if (nearest[0] != nullptr && survey.ground_matters())
      piece.footing = survey.footing(nearest[0]->unit.at, piece.box);
    for (const Piece* enemy : nearest) {
      if (enemy == nullptr) break;
      const double gap = gap_between(piece, *enemy);
      if (gap > piece.range || !survey.sees(piece.unit.at, enemy->unit.at)) continue;
      piece.harm_now = harm(i, enemy - theirs.data(), gap) *
                       survey.cover(piece.unit.at, enemy->box).percent / 100;
      if (piece.harm_now > 0) break;
    }
  }
}

}  // namespace halfbound::players
