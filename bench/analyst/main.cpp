// Measures the analyst against its targets, and prints the tables of docs/analysis.md. It exits
// with 1 if a target is missed. Its arguments are a part and its size; by default, it measures all.
#include <iostream>

#include <sodium.h>

#include "bench/analyst/parts.hpp"
#include "bench/battles.hpp"

namespace halfbound::bench {

pb::ScenarioFile battle_numbered(int number) {
  static const ScenarioSet shipped = ScenarioSet::shipped();
  if (number % 2 == 1) return generated_battle(kAnalystSeed + number);
  return shipped.entries()[(number / 2) % shipped.entries().size()].file;
}

}  // namespace halfbound::bench

namespace {

using namespace halfbound::bench;

struct Part {
  std::string_view name;
  std::vector<std::string> (*measure)(int);
  int size;
};

constexpr std::array kParts{Part{"speed", measure_speed, 2}, Part{"chances", measure_chances, 72},
                            Part{"luck", measure_luck, 480},
                            Part{"blunders", measure_blunders, 30}};

}  // namespace

int main(int argc, char** argv) {
  try {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    if (argc > 1 && std::ranges::count(kParts, argv[1], &Part::name) == 0)
      throw std::runtime_error("the parts are speed, chances, luck and blunders");
    bool missed = false;
    for (const Part& part : kParts) {
      if (argc > 1 && part.name != argv[1]) continue;
      for (const std::string& miss : part.measure(argc > 2 ? std::stoi(argv[2]) : part.size)) {
        std::cout << "\nMissed: " << miss << '\n';
        missed = true;
      }
      std::cout << '\n' << std::flush;
    }
    return missed ? 1 : 0;
  } catch (const std::exception& error) {
    std::cerr << "halfbound-analyst-bench: " << error.what() << '\n';
    return 1;
  }
}
