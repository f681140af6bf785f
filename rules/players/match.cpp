#include "rules/players/match.hpp"

namespace halfbound::players {
namespace {

std::string name_of(Side side) { return side == kAttacker ? "attacker" : "defender"; }

std::uint64_t folded(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = (number << 8U) | static_cast<unsigned char>(byte);
  return number;
}

}  // namespace

std::string MatchSeed::dice_key() const { return derived_key(seed, number, "dice"); }

std::uint64_t MatchSeed::for_player(Side side) const {
  return folded(derived_key(seed, number, name_of(side)));
}

std::uint64_t secret_seed(std::string_view dice_key, Side side) {
  return folded(sha256(name_of(side) + std::string(dice_key)));
}

pb::Command computer_command(const Game& game, Side side, const Player& player, std::uint64_t seed,
                             SeatId seat) {
  for (const pb::Question& question : game.pending().questions()) {
    if (seat == 0 && question.side() == side) seat = question.seats(0);
  }
  const pb::Prompt prompt = game.prompt(side, seat).value();
  const pb::View view = game.view(side);
  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_COMPUTER);
  command.mutable_author()->set_side(side);
  command.mutable_author()->set_seat(seat);
  command.set_prompt_id(prompt.id());
  *command.mutable_order() = player({game.table().field(), view}, prompt, seed);
  return command;
}

Game play_match(const RuleSet& rules, const pb::ScenarioFile& file,
                const std::array<Player, 2>& players, MatchSeed seed,
                const std::function<void(pb::Step)>& on_step) {
  KeyedDice dice(seed.dice_key());
  const std::array seeds{seed.for_player(kAttacker), seed.for_player(kDefender)};
  Game game(rules);
  on_step(game.begin(file, dice));
  while (!game.over()) {
    const Side side = game.pending().questions(0).side();
    const std::size_t i = side == kAttacker ? 0 : 1;
    on_step(game.play(computer_command(game, side, players.at(i), seeds.at(i)), dice));
  }
  return game;
}

}  // namespace halfbound::players
