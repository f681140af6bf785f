#pragma once

#include <functional>
#include <optional>

#include "rules/core/ground.hpp"

namespace halfbound {

using IsFree = std::function<bool(Point)>;

/// Free places are sought on a grid of this size.
inline constexpr Distance kSearchStep = kInch / 4;

/// G1: the entry point, or else the nearest free point of its edge. Ties go west, then south.
std::optional<Point> nearest_entry(const Ground& ground, pb::Edge edge, Point entry,
                                   const IsFree& is_free);

/// G2: `wanted`, or else the nearest free place within `limit`, which is at most 24". Ties go
/// toward `own_edge`, then west, then south.
std::optional<Point> nearest_free_place(Point wanted, Distance limit, pb::Edge own_edge,
                                        const IsFree& is_free);

}  // namespace halfbound
