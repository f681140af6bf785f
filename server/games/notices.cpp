#include "server/games/notices.hpp"

#include <algorithm>

#include "server/games/clocks.hpp"

namespace halfbound::server {
namespace {

using persistence::Letter;

// Someone who is playing will have given an order by then.
constexpr std::int64_t kYourTurnAfterMs = 120'000;

template <class List, class Item>
bool lists(const List& list, Item item) {
  return std::ranges::count(list, item) > 0;
}

void summon(Draft& draft) {
  pb::Ledger& ledger = draft.ledger;
  const auto were_awaited = std::exchange(*ledger.mutable_awaited(), {});
  const auto were_summoned = std::exchange(*ledger.mutable_summoned(), {});
  for (const SeatRow& seat : draft.row.seats) {
    const bool awaited = !ledger.paused() && !seat.user.id.empty() && seat.computer == 0 &&
                         draft.game.asks(seat.id) &&
                         std::ranges::count(ledger.waits(), seat.id, &pb::Wait::seat) == 0;
    if (awaited) ledger.add_awaited(seat.id);
    const persistence::OutboxRow notice{seat.user.id, draft.row.id, Letter::kYourTurn,
                                        draft.now.utc_ms + kYourTurnAfterMs};
    const bool summoned = lists(were_summoned, seat.id);
    if (!awaited || seat.user.id == draft.actor) {
      if (summoned) draft.withdrawn.push_back(notice);
    } else if (summoned) {
      ledger.add_summoned(seat.id);
    } else if (!lists(were_awaited, seat.id)) {
      ledger.add_summoned(seat.id);
      draft.notices.push_back(notice);
    }
  }
}

void tell_side(Draft& draft, Side side, Letter letter) {
  for (const SeatRow& seat : draft.row.seats) {
    if (seat.side == side && !seat.user.id.empty() && seat.user.id != draft.actor)
      draft.notices.push_back({seat.user.id, draft.row.id, letter, draft.now.utc_ms});
  }
}

void warn_of_clocks(Draft& draft) {
  const auto were_warned = std::exchange(*draft.ledger.mutable_warned(), {});
  for (const pb::SideClock& clock : draft.ledger.clocks().sides()) {
    const bool warned = lists(were_warned, clock.side());
    if (clock.left_ms() > low_mark_ms(draft.ledger) || (!warned && !clock.running())) continue;
    draft.ledger.add_warned(clock.side());
    if (!warned) tell_side(draft, clock.side(), Letter::kClockLow);
  }
}

}  // namespace

void make_notices(Draft& draft) {
  summon(draft);
  warn_of_clocks(draft);
  if (!draft.game.over() || draft.steps.empty()) return;
  for (const Side side : {kAttacker, kDefender}) tell_side(draft, side, Letter::kGameOver);
}

}  // namespace halfbound::server
