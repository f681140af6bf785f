#include "server/games/hints.hpp"

#include "server/games/computer.hpp"

namespace halfbound::server {
namespace {

/// A copy of the game, so that it serves other requests while the computer thinks.
struct HintWanted {
  Game game;
  Side side;
};

awaitable<HintWanted> hint_wanted(LiveGame& game, const User& user, const pb::AskHint& request) {
  const AsyncMutex::Lock held = co_await game.lock();
  const LoadedGame& now = game.loaded();
  const Side side = side_of(own_seat(now.row, user, request.seat()));
  if (!plays_only_the_computer(now.row, user))
    throw forbidden("Hints are only for battles against the computer, outside a campaign.");
  if (now.game.over()) throw game_over();
  if (!now.game.asks(request.seat()) || !now.game.asks(side, request.prompt_id()))
    throw Refused(pb::REFUSAL_CODE_STALE, "That question is not being asked of you now.");
  HintWanted wanted{now.game, side};
  co_return wanted;
}

}  // namespace

awaitable<pb::Advice> hint(LiveGame& game, const User& user, const pb::AskHint& request) {
  const HintWanted wanted = co_await hint_wanted(game, user, request);
  co_return co_await game.context().computer.advise(user.id, wanted.game, wanted.side,
                                                    request.seat());
}

}  // namespace halfbound::server
