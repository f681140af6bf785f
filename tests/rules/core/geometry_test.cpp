#include <random>

#include "rules/core/free_place.hpp"
#include "tests/support/catch.hpp"

namespace halfbound::test {

TEST_CASE("facings are compass bearings") {
  CHECK(heading(90) == Point{1, 0});
  CHECK(bearing(Point{-1, 1}) == 315);
  CHECK(bearing(pb::EDGE_SOUTH) == 180);
  CHECK(turn_between(350, 10) == 20);
  CHECK(turn_between(10, 350) == -20);
}

TEST_CASE("range is between nearest points, and touching is not overlapping") {
  const Box square{{0, 0}, heading(0), 100, 100};
  CHECK(range(square, square.shifted({500, 600})) == 500);
  CHECK(range(square, Box{{400, 0}, heading(45), 100, 100}) == 159);
  CHECK_FALSE(overlap(square, square.shifted({200, 0})));
  CHECK(overlap(square, square.shifted({190, 0})));
  INFO("a cross has no corner inside the other box");
  CHECK(range(Box{{0, 0}, heading(0), 400, 50}, Box{{0, 0}, heading(90), 400, 50}) == 0);
}

TEST_CASE("the quick tests rule out much, and nothing that the exact ones allow") {
  std::mt19937 random(2);
  const auto upto = [&random](unsigned most) { return static_cast<int>(random() % most); };
  const auto some_box = [&](int facing) {
    return Box{
        {1.0 * upto(2000), 1.0 * upto(2000)}, heading(facing), 1.0 * upto(300), 1.0 * upto(200)};
  };
  const auto points_in = [](const Box& box) {
    std::vector<Point> points;
    for (const double across : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
      for (const double along : {-1.0, 0.0, 1.0}) {
        points.push_back(box.middle + right_of(box.ahead) * (across * box.half_width) +
                         box.ahead * (along * box.half_depth));
      }
    }
    return points;
  };
  int out_of_arc = 0;
  int far = 0;
  for (int i = 0; i < 1000; ++i) {
    const int facing = upto(360);
    const int arc = 5 + upto(120);
    const Box box = some_box(facing);
    const Box target = some_box(upto(360));
    if (const int gap = upto(500); far_apart(box, target, gap)) {
      ++far;
      REQUIRE(range(box, target) > gap);
    }
    if (may_be_in_arc(box, arc, target)) continue;
    ++out_of_arc;
    for (const Point from : points_in(box)) {
      REQUIRE(std::ranges::none_of(points_in(target),
                                   [&](Point to) { return within_arc(to - from, facing, arc); }));
    }
  }
  CHECK(far > 400);
  CHECK(out_of_arc > 300);
}

TEST_CASE("a clear run agrees with sliding the box a little at a time") {
  std::mt19937 random(1);
  const auto upto = [&random](unsigned most) { return static_cast<int>(random() % most); };
  const auto some_box = [&] {
    return Box{
        {1.0 * upto(1500), 1.0 * upto(1500)}, heading(upto(360)), 1.0 * upto(400), 1.0 * upto(200)};
  };
  int stopped = 0;
  for (int i = 0; i < 500; ++i) {
    const Box box = some_box();
    const Box obstacle = some_box();
    const Point ahead = heading(upto(360));
    if (range(box, obstacle) <= 100) continue;
    const double run = clear_run(box, ahead, 1200, obstacle, 100);
    for (int gone = 0; gone < run; gone += 20)
      REQUIRE(range(box.shifted(ahead * gone), obstacle) >= 100);
    if (run == 1200) continue;
    REQUIRE(range(box.shifted(ahead * run), obstacle) == 100);
    ++stopped;
  }
  CHECK(stopped > 30);
}

TEST_CASE("a box in contact may draw off, but not push on") {
  const Box square{{0, 0}, heading(0), 100, 100};
  CHECK(clear_run(square, heading(180), 600, square.shifted({0, 200}), 100) == 600);
  CHECK(clear_run(square, heading(0), 600, square.shifted({0, 200}), 100) < 1);
}

TEST_CASE("G2: ties go toward the unit's own edge, then west") {
  const auto outside_a_square = [](Point at) {
    return std::abs(at.x) >= 100 || std::abs(at.y) >= 100;
  };
  CHECK(nearest_free_place({}, 1200, pb::EDGE_NORTH, outside_a_square) == Point{0, 100});
  CHECK(nearest_free_place({}, 1200, pb::EDGE_EAST, outside_a_square) == Point{100, 0});
  CHECK(nearest_free_place({}, 1200, pb::EDGE_NORTH,
                           [](Point at) { return std::abs(at.x) >= 100; }) == Point{-100, 0});
  CHECK_FALSE(nearest_free_place({}, 99, pb::EDGE_NORTH, outside_a_square).has_value());
}

}  // namespace halfbound::test
