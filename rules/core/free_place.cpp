#include "rules/core/free_place.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace halfbound {
namespace {

constexpr Distance kWidestSearch = 24 * kInch;

/// Every shift on the grid: nearest first, then west first, then south first.
const std::vector<Point>& shifts() {
  static const std::vector<Point> all = [] {
    std::vector<Point> found;
    for (Distance x = -kWidestSearch; x <= kWidestSearch; x += kSearchStep) {
      for (Distance y = -kWidestSearch; y <= kWidestSearch; y += kSearchStep) {
        const Point shift{static_cast<double>(x), static_cast<double>(y)};
        if (length(shift) <= kWidestSearch) found.push_back(shift);
      }
    }
    std::ranges::sort(found, {}, [](Point p) { return std::tuple(dot(p, p), p.x, p.y); });
    return found;
  }();
  return all;
}

}  // namespace

std::optional<Point> nearest_entry(const Ground& ground, pb::Edge edge, Point entry,
                                   const IsFree& is_free) {
  const bool north_or_south = edge == pb::EDGE_NORTH || edge == pb::EDGE_SOUTH;
  const Point along = north_or_south ? Point{1, 0} : Point{0, 1};
  for (Distance aside = 0; aside <= dot(ground.size(), along); aside += kSearchStep) {
    for (const Point at : {entry - along * aside, entry + along * aside}) {
      if (ground.on_table(at) && is_free(at)) return at;
    }
  }
  return std::nullopt;
}

std::optional<Point> nearest_free_place(Point wanted, Distance limit, pb::Edge own_edge,
                                        const IsFree& is_free) {
  if (is_free(wanted)) return wanted;
  const Point home = heading(bearing(own_edge));
  std::optional<Point> best;
  for (const Point shift : shifts()) {
    if (length(shift) > limit || (best && dot(shift, shift) > dot(*best, *best))) break;
    if ((!best || dot(shift, home) > dot(*best, home)) && is_free(wanted + shift)) best = shift;
  }
  if (!best) return std::nullopt;
  return wanted + *best;
}

}  // namespace halfbound
