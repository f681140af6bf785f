#include "rules/campaign/approaches.hpp"

namespace halfbound::campaign {
namespace {

constexpr int kWidestDetour = 45;
/// Nobody enters nearer a corner than this, where a column would have no room.
constexpr double kCornerRoom = 4 * kInch;

Point across_country(Point size, Point way) {
  const Point half = size * 0.5;
  if (std::abs(way.x) * half.y > std::abs(way.y) * half.x) {
    const double y = half.y + (way.y * half.x / std::abs(way.x));
    return {way.x > 0 ? size.x : 0, std::clamp(y, kCornerRoom, size.y - kCornerRoom)};
  }
  const double x = half.x + (way.x * half.y / std::abs(way.y));
  return {std::clamp(x, kCornerRoom, size.x - kCornerRoom), way.y > 0 ? size.y : 0};
}

}  // namespace

Point entry_towards(const pb::Terrain& table, Point way) {
  const Point size{static_cast<double>(table.width()), static_cast<double>(table.depth())};
  const int wanted = bearing(way);
  Point entry = snapped(across_country(size, heading(wanted)));
  int least = kWidestDetour + 1;
  for (const pb::Feature& road : table.features()) {
    if (road.kind() != pb::FEATURE_KIND_ROAD) continue;
    for (const Point at : path_of(road.points())) {
      if (at.x != 0 && at.y != 0 && at.x != size.x && at.y != size.y) continue;
      const int detour = std::abs(turn_between(wanted, bearing(at - (size * 0.5))));
      if (detour >= least) continue;
      least = detour;
      entry = at;
    }
  }
  return entry;
}

pb::Edge opposite(pb::Edge edge) {
  return static_cast<pb::Edge>(((edge - pb::EDGE_NORTH + 2) % 4) + pb::EDGE_NORTH);
}

}  // namespace halfbound::campaign
