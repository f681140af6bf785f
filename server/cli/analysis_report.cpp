#include "server/cli/analysis_report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "server/archive/replay.hpp"

namespace halfbound::cli {
namespace {

/// A volley may have a roll for each figure.
constexpr std::size_t kMostRollsNamed = 4;

long in_points(double chance) { return std::lround(chance * 100); }

class AnalysisReport {
 public:
  AnalysisReport(const server::StoredBattle& battle, const pb::Analysis& made)
      : battle_(battle),
        made_(made),
        scenario_(battle.steps.front().events(0).event().game_began().scenario()),
        review_(
            server::replay_whole(rule_set_of(battle.steps.front()), battle.steps, pb::EYES_ALL)) {}

  [[nodiscard]] std::string text() const {
    std::string words = summary();
    if (!made_.rolls().empty()) words += "\nThe rolls that mattered\n";
    for (const pb::KeyRoll& roll : made_.rolls()) words += key_roll(roll);
    if (!made_.decisions().empty()) words += "\nThe decisions that mattered\n";
    for (const pb::KeyDecision& decision : made_.decisions()) words += key_decision(decision);
    return words;
  }

 private:
  [[nodiscard]] const std::string& army(Side side) const { return army_of(scenario_, side).name(); }

  [[nodiscard]] std::string summary() const {
    const persistence::ArchiveEntry& entry = battle_.row.entry;
    const long start = in_points(made_.start());
    const long luck = in_points(made_.luck());
    const long end = in_points(made_.end());
    // Play takes up the rounding, so that the column adds up.
    return fmt::format(
        "{}: {}.\n\nThe chance of the {}, with a draw as half a win\n"
        "  At the start {:>4}%\n"
        "  Luck         {:>+4}   (two times in three, such rolls give or take {} or less)\n"
        "  Play         {:>+4}\n"
        "  At the end   {:>4}%\n",
        entry.title.empty() ? entry.scenario_title : entry.title,
        entry.outcome == persistence::ArchiveEntry::kDrawn
            ? "a draw"
            : fmt::format("the {} won", army(static_cast<Side>(entry.outcome))),
        army(kAttacker), start, luck, in_points(made_.usual_luck()), end - start - luck, end);
  }

  /// "Step 41, turn 3"
  [[nodiscard]] std::string when(std::uint32_t step) const {
    int turn = 0;
    for (const pb::SeenStep& seen : review_.steps()) {
      if (seen.number() >= step) break;
      if (seen.has_view()) turn = seen.view().progress().turn();
    }
    return turn == 0 ? fmt::format("Step {}", step) : fmt::format("Step {}, turn {}", step, turn);
  }

  /// A line for each different roll of the step: "Red 1, reaction test: falls back".
  [[nodiscard]] std::vector<std::string> rolls_at(std::uint32_t step, Side gainer) const {
    std::vector<pb::Roll> rolls;
    std::ranges::copy_if(review_.rolls(), std::back_inserter(rolls),
                         [step](const pb::Roll& roll) { return roll.step() == step; });
    // If some must be left out, those that went the gainer's way are not.
    if (rolls.size() > kMostRollsNamed + 1) {
      std::ranges::stable_partition(rolls, [gainer](const pb::Roll& roll) {
        return roll.has_chance() && roll.went_well() == (roll.side() == gainer);
      });
    }
    std::vector<std::string> lines;
    for (const pb::Roll& roll : rolls) {
      std::string line = roll.unit_name().empty() ? "" : roll.unit_name() + ", ";
      line += roll.purpose() + (roll.result().empty() ? "" : ": " + roll.result());
      if (roll.has_chance()) line += fmt::format(" ({}% to go well)", roll.chance());
      if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }
    if (lines.size() > kMostRollsNamed + 1) {
      const std::size_t more = lines.size() - kMostRollsNamed;
      lines.resize(kMostRollsNamed);
      lines.push_back(fmt::format("and {} more", more));
    }
    return lines;
  }

  [[nodiscard]] std::string key_roll(const pb::KeyRoll& roll) const {
    const Side gainer = roll.after() >= roll.expected() ? kAttacker : kDefender;
    const auto its = [gainer](double chance) {
      return in_points(gainer == kAttacker ? chance : 1 - chance);
    };
    std::string words =
        fmt::format("  {}: the dice took the {} from {}% to {}%\n", when(roll.step()), army(gainer),
                    its(roll.expected()), its(roll.after()));
    for (const std::string& line : rolls_at(roll.step(), gainer))
      words += fmt::format("    {}\n", line);
    return words;
  }

  [[nodiscard]] std::string key_decision(const pb::KeyDecision& decision) const {
    const char* verdict = "too close to call";
    if (decision.judgement() == pb::JUDGEMENT_MISTAKE) verdict = "a mistake";
    if (decision.judgement() == pb::JUDGEMENT_GOOD) verdict = "well played";
    std::string words = fmt::format(
        "  {}, the {}: {}. It was {} points {} than the computer's choice, give or take {}\n",
        when(decision.step()), army(decision.side()), verdict, in_points(std::abs(decision.cost())),
        decision.cost() > 0 ? "worse" : "better", in_points(decision.margin()));
    if (!decision.advice().reason().empty())
      words += fmt::format("    The computer's choice: {}\n", decision.advice().reason());
    return words;
  }

  const server::StoredBattle& battle_;
  const pb::Analysis& made_;
  const pb::Scenario& scenario_;
  pb::Review review_;
};

}  // namespace

std::string analysis_in_words(const server::StoredBattle& battle, const pb::Analysis& made) {
  return AnalysisReport(battle, made).text();
}

}  // namespace halfbound::cli
