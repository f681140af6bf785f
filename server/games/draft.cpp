#include "server/games/draft.hpp"

namespace halfbound::server {
namespace {

// After so many, the players are asked in person.
constexpr std::size_t kMostStepsInADraft = 500;

void add(Draft& made, pb::Step step, std::int64_t now_ms) {
  step.set_time_ms(now_ms);
  made.payloads.push_back(step.SerializeAsString());
  for (const Side side : {kAttacker, kDefender}) {
    pb::SeenStep seen = seen_by(side, step, made.game);
    if (seen.events().empty()) continue;
    *seen.mutable_view() = made.game.view(side);
    *made.update_for(side).add_steps() = std::move(seen);
  }
}

}  // namespace

Draft draft(const LoadedGame& loaded, const pb::Command& command, std::int64_t now_ms) {
  KeyedDice dice(loaded.row.dice_key);
  Draft made{loaded.game, {}, 0, {}};
  add(made, made.game.play(command, dice), now_ms);
  made.public_step = made.game.public_steps();

  while (made.payloads.size() < kMostStepsInADraft) {
    auto standing = made.game.standing_command();
    if (!standing) break;
    standing->mutable_author()->set_seat(seat_for(loaded.row, standing->author().side()).id);
    add(made, made.game.play(*standing, dice), now_ms);
  }
  for (const Side side : {kAttacker, kDefender}) {
    pb::Update& update = made.update_for(side);
    update.set_game_id(loaded.row.id);
    if (auto prompt = made.game.prompt(side)) *update.mutable_prompt() = std::move(*prompt);
  }
  return made;
}

}  // namespace halfbound::server
