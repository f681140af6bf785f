#include "rules/players/expert.hpp"

#include <algorithm>

#include "rules/core/command_rules.hpp"
#include "rules/players/match.hpp"
#include "rules/players/trial_dice.hpp"

namespace halfbound::players {
namespace {

// What the whole chance of winning is worth, in the rules of thumb's own measure.
constexpr double kWorthOfWinning = 45;
constexpr std::size_t kMostCandidates = 8;
constexpr int kThrows = 20;
// No exchange of fire or melee is followed further than this.
constexpr int kMostInterruptions = 12;
// With more units than this, one of them changes the chance too little to be worth a search.
constexpr int kMostUnitsToSearch = 48;

class Search {
 public:
  Search(const Expertise& expertise, const KnownState& known, const pb::Prompt& prompt)
      : expertise_(expertise),
        prompt_(prompt),
        start_(expertise.imagine(known, prompt.question())),
        quick_(without_search(expertise)),
        side_(prompt.question().side()) {}

  [[nodiscard]] bool is_worthwhile() const { return units_in(start_) <= kMostUnitsToSearch; }

  /// The side's chance after the candidate, over the throws of the dice.
  [[nodiscard]] double mean_chance(const Candidate& candidate, std::uint64_t seed) const {
    double sum = 0;
    for (int number = 0; number < kThrows; ++number) {
      TrialDice dice(seed, number, kThrows);
      const double attackers = attackers_chance(expertise_, played_out(candidate, dice));
      sum += side_ == kAttacker ? attackers : 1 - attackers;
      if (!dice.rolled()) return sum;
    }
    return sum / kThrows;
  }

 private:
  void give(const pb::Order& order, Game& game, Dice& dice) const {
    pb::Command command;
    command.mutable_author()->set_kind(pb::AUTHOR_KIND_COMPUTER);
    command.mutable_author()->set_side(side_);
    command.mutable_author()->set_seat(first_seat_of(side_));
    command.set_prompt_id(game.prompt_id(side_));
    *command.mutable_order() = order;
    game.play(command, dice);
  }

  /// With the interruptions that it leads to, which both sides answer by rule of thumb.
  [[nodiscard]] Game played_out(const Candidate& candidate, Dice& dice) const {
    Game game = start_;
    give(candidate.order, game, dice);
    for (int i = 0; !game.over(); ++i) {
      const pb::Question& question = game.pending().questions(0);
      if (question_info(game.table(), question).kind != QuestionInfo::Kind::kIncidental) break;
      if (i == kMostInterruptions) return game;
      game.play(computer_command(game, question.side(), quick_, game.pending().dice_counter()),
                dice);
    }
    if (candidate.last && !game.over() && game.table().progress().phasing() == side_)
      give(prompt_.default_answer(), game, dice);
    return game;
  }

  const Expertise& expertise_;
  const pb::Prompt& prompt_;
  Game start_;
  Player quick_;
  Side side_;
};

}  // namespace

Player without_search(const Expertise& expertise) {
  return [&expertise](const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed) {
    return expertise.candidates(known, prompt, seed, 1).front().order;
  };
}

pb::Order expert_order(const Expertise& expertise, const KnownState& known,
                       const pb::Prompt& prompt, std::uint64_t seed) {
  std::vector<Candidate> candidates = expertise.candidates(known, prompt, seed, kMostCandidates);
  if (candidates.size() == 1) return candidates.front().order;
  const Search search(expertise, known, prompt);
  if (!search.is_worthwhile()) return candidates.front().order;
  for (Candidate& candidate : candidates)
    candidate.worth += kWorthOfWinning * search.mean_chance(candidate, seed + prompt.id());
  return std::ranges::max_element(candidates, {}, &Candidate::worth)->order;
}

}  // namespace halfbound::players
