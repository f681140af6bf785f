#pragma once

#include "rules/morale/board.hpp"
#include "tests/support/scripted_game.hpp"

namespace halfbound::test {

using namespace morale;

/// A position on a 72" by 60" table. Americans attack from the south, and British defend.
/// Companies are numbered from 1 as they are listed, and so are battalions.
struct Position {
  /// Each entry is a battalion: one company, or several joined by `+`.
  std::vector<std::string> americans;
  std::vector<std::string> british;
  /// The deck is off unless a card is given.
  int card = 0;
  std::string settings;
  std::string terrain;
  std::string victory = "{turn_limit: {turns: 20, winner: draw}}";
  std::string more;
};

/// In inches. `more` is further keys of the company, as YAML.
std::string line(double x, double y, int facing, const std::string& more = "");
std::string column(double x, double y, int facing, const std::string& more = "");
std::string arriving(int turn, double x, double y);

/// One that is out of everyone's way, so that its side always has something to order.
inline const std::string far_american = line(66, 2, 0);
inline const std::string far_british = line(6, 58, 180);

/// Fire 70, Force a check 60, Change formation 60, Charge 40.
inline constexpr int kAuthorsCard = 11;

inline constexpr Side kAmericans = kAttacker;
inline constexpr Side kBritish = kDefender;

class Battle : public ScriptedGame {
 public:
  explicit Battle(const Position& position);

  [[nodiscard]] const View& table() const { return game.table().open().view.morale(); }
  [[nodiscard]] const Company& company(int id) const { return table().companies(id - 1); }
  /// "20, 26.5 facing 0 in line"
  [[nodiscard]] std::string where(int id) const;
  [[nodiscard]] Choices choices(Side side) const { return game.prompt(side).value().morale(); }
  [[nodiscard]] Preview preview(const std::string& query) const;
  [[nodiscard]] Shot shot(int firer, int target) const;
  /// The one test of the last order.
  [[nodiscard]] Tested test() const { return event("tested").morale().tested(); }

  /// Ends halves until the side is phasing again.
  void skip_to(Side side);
};

/// Orders, with places in inches.
std::string move(int company, std::initializer_list<std::pair<double, double>> path,
                 const std::string& more = "");
std::string fire(int company, int target);
std::string charge(int company, int target);
std::string react(const std::string& option, int company, const std::string& more = "");
std::string stake(int chips);

}  // namespace halfbound::test
