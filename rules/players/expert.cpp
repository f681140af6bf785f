#include "rules/players/expert.hpp"

#include <algorithm>

#include "rules/core/command_rules.hpp"
#include "rules/players/match.hpp"
#include "rules/players/trial_dice.hpp"

namespace halfbound::players {
double kWorthOfWinning = 30;
std::size_t kMostCandidates = 5;
namespace {

constexpr int kThrows = 8;
// No exchange of fire or melee is followed further than this.
constexpr int kMostInterruptions = 12;
// With more units than this, one of them changes the chance too little to be worth a search.
constexpr int kMostUnitsToSearch = 48;

/// The side's chance once the order has been played out, with the interruptions that it leads to.
double chance_after(const Expertise& expertise, Game game, const pb::Command& command, Dice& dice) {
  const Player quick = without_search(expertise);
  game.play(command, dice);
  for (int i = 0; i < kMostInterruptions && !game.over(); ++i) {
    const pb::Question& question = game.pending().questions(0);
    if (question_info(game.table(), question).kind != QuestionInfo::Kind::kIncidental) break;
    game.play(computer_command(game, question.side(), quick, game.pending().dice_counter()), dice);
  }
  const double attackers = attackers_chance(expertise, game);
  return command.author().side() == kAttacker ? attackers : 1 - attackers;
}

double mean_chance_after(const Expertise& expertise, const Game& game, const pb::Command& command,
                         std::uint64_t seed) {
  double sum = 0;
  for (int number = 0; number < kThrows; ++number) {
    TrialDice dice(seed, number, kThrows);
    sum += chance_after(expertise, game, command, dice);
    if (!dice.rolled()) return sum;
  }
  return sum / kThrows;
}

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
  const Game game = expertise.imagine(known, prompt.question());
  const auto units = [&](Side side) {
    return game.table().rules().losses(known.view, {}, side).units;
  };
  if (units(kAttacker) + units(kDefender) > kMostUnitsToSearch) return candidates.front().order;

  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_COMPUTER);
  command.mutable_author()->set_side(prompt.question().side());
  command.mutable_author()->set_seat(first_seat_of(prompt.question().side()));
  for (Candidate& candidate : candidates) {
    *command.mutable_order() = candidate.order;
    candidate.worth +=
        kWorthOfWinning * mean_chance_after(expertise, game, command, seed + prompt.id());
  }
  return std::ranges::max_element(candidates, {}, &Candidate::worth)->order;
}

}  // namespace halfbound::players
