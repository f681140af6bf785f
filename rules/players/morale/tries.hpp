#pragma once

#include <set>

#include "rules/players/morale/habits.hpp"

namespace halfbound::morale::written {

/// Written orders for one window, taken in turn.
class Tries {
 public:
  Tries(const Board& board, const Window& window, const WindowChoices& choices)
      : board_(board), window_(window), choices_(choices) {}

  /// Empty if it does not apply.
  std::optional<Answer> by(const WrittenOrder& order);
  [[nodiscard]] std::string why_none() const;

 private:
  /// "Wayne's 1st declared fire"
  [[nodiscard]] std::string occasion() const;
  /// Those that the option may name and the order allows, the best first.
  [[nodiscard]] std::vector<const Company*> candidates(const WrittenOrder& order) const;
  /// Empty if the order has no use for the company.
  [[nodiscard]] std::optional<double> fitness(const TryOption& wish, const Company& company) const;

  const Board& board_;
  const Window& window_;
  const WindowChoices& choices_;
  /// By an earlier order, to let this window go by.
  std::set<UnitId> held_back_;
};

}  // namespace halfbound::morale::written
