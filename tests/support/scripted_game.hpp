#pragma once

#include <deque>
#include <initializer_list>
#include <string>
#include <vector>

#include "rules/core/errors.hpp"
#include "rules/core/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/messages.hpp"

namespace halfbound::test {

using Rolls = std::initializer_list<int>;

/// Gives a d100 only from its script, and fails the test if there is none left.
class ScriptedDice final : public Dice {
 public:
  Draw draw(std::uint64_t counter, std::uint32_t range) override;
  [[nodiscard]] std::string commitment() const override { return "scripted"; }

  std::deque<int> d100s;
  /// For cards and other dice. When they run out, the draw is 1.
  std::deque<int> others;
};

/// A game of any rule set, driven by orders in protobuf's text format.
class ScriptedGame {
 public:
  /// `arm` is the rule set's field in pb::Order.
  ScriptedGame(const std::string& yaml, std::string arm, Rolls d100s = {}, Rolls others = {});

  /// Answers the side's prompt. Every roll must be used.
  void order(Side side, const std::string& text, Rolls d100s = {}, pb::Span span = {});
  /// The same for an order that is no rule set's.
  void core_order(Side side, const std::string& text);
  /// The reason given. The test fails if the order is accepted, or if anything changes.
  std::string refusal(Side side, const std::string& text, pb::Span span = {});

  /// The umpire's, in this rule set's arm.
  void rule(const std::string& text, Rolls d100s = {});
  std::string refused_ruling(const std::string& text);

  [[nodiscard]] pb::Command command(Side side, const std::string& text, pb::Span span = {}) const;
  void play(const pb::Command& command, Rolls d100s = {});

  /// "attacker: orders", or several joined by commas, or "nobody".
  [[nodiscard]] std::string asked() const;
  /// The kinds of the last order's events, with spaces between, as a viewer heard them.
  [[nodiscard]] std::string told(Side viewer = kNobody) const;
  /// The last order's events of one kind.
  [[nodiscard]] std::vector<pb::Event> events(const std::string& kind) const;
  [[nodiscard]] pb::Event event(const std::string& kind) const;

  [[nodiscard]] const pb::Progress& progress() const { return game.table().progress(); }

  ScriptedDice dice;
  pb::ScenarioFile file;
  Game game;
  /// Those of the last order, and of the standing orders that it set off.
  std::vector<pb::Step> steps;

 private:
  [[nodiscard]] pb::Command ruling(const std::string& text) const;
  std::string refusal_of(const pb::Command& command);

  std::string arm_;
};

/// Fails the test if the scenario has a fault.
pb::ScenarioFile scenario_from(const std::string& yaml);

/// Everything in a game, secrets and frames included.
std::string state_of(const Game& game);

}  // namespace halfbound::test
