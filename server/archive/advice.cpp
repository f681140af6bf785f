#include "server/archive/analysis_access.hpp"
#include "server/archive/archive.hpp"
#include "server/archive/replay.hpp"
#include "server/records/inspection.hpp"

namespace halfbound::server {
namespace {

/// The game just after one of the steps that a review with these eyes lists.
Game game_after_seen_step(Steps steps, pb::Eyes eyes, std::uint32_t index) {
  Game game = game_for(steps.front());
  std::uint32_t seen = 0;
  for (const pb::Step& step : steps) {
    game.replay(step);
    if (sees(eyes, step) && seen++ == index) return game;
  }
  throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "That battle had no such step.");
}

Side side_to_advise(const Game& game, Side wanted) {
  const auto& questions = game.pending().questions();
  return std::ranges::count(questions, wanted, &pb::Question::side) > 0 ? wanted
                                                                        : questions.Get(0).side();
}

}  // namespace

awaitable<pb::Advice> Archive::advice(const Requester& requester, const pb::AskAdvice& request) {
  if (!pb::Side_IsValid(request.side())) throw malformed("There is no such side.");
  const Account& user = requester.account;
  const auto read = [&](Database& database) {
    const StoredBattle battle = read_battle(database, request.game_id(), user);
    require_may_analyse(battle.row, user);
    Game game = game_after_seen_step(battle.steps, eyes_granted(battle.row, user, request.eyes()),
                                     request.index());
    if (game.over()) refuse_if("The battle was over by then.");
    require_playable(game);
    return game;
  };
  const Game game = co_await pages_.read(read);
  co_return co_await registry_.computer().advise(user.id, game,
                                                 side_to_advise(game, request.side()));
}

}  // namespace halfbound::server
