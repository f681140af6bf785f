#include "rules/core/dice.hpp"

#include <array>

#include "tests/support/catch.hpp"

namespace halfbound::test {

TEST_CASE("the dice are HMAC-SHA-256 of the counter") {
  // Worked out with another implementation: Python's hmac module.
  KeyedDice dice(std::string(32, 'k'));
  std::vector<std::uint32_t> rolls;
  for (const std::uint64_t counter : {0ULL, 1ULL, 2ULL, 3ULL, 1ULL << 40U})
    rolls.push_back(dice.draw(counter, 100).value);
  CHECK(rolls == std::vector<std::uint32_t>{75, 85, 60, 9, 89});
  CHECK(dice.commitment().substr(0, 4) == "\x5e\x31\x8f\x8c");
}

TEST_CASE("every face of a d100 comes up about equally") {
  KeyedDice dice(derived_key(1, 0, "dice"));
  std::array<double, 100> faces{};
  for (std::uint64_t counter = 0; counter < 20'000; ++counter)
    ++faces.at(dice.draw(counter, 100).value - 1);
  double chi_squared = 0;
  for (const double count : faces) chi_squared += (count - 200) * (count - 200) / 200;
  // Fair dice exceed this one time in a thousand.
  CHECK(chi_squared < 148.2);
}

}  // namespace halfbound::test
