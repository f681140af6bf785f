#include "server/games/updates.hpp"

#include <algorithm>

#include "server/games/unattended.hpp"

namespace halfbound::server {

void Updates::prepare(Draft& draft, const pb::Ledger& before, const Gallery& gallery) {
  for (const Gallery::Watcher& watcher : gallery.watchers()) {
    const auto waits_in = [&watcher](const pb::Ledger& ledger) {
      return std::ranges::count(ledger.waits(), watcher.seat, &pb::Wait::seat);
    };
    const auto visitor = watcher.visitor.lock();
    const bool has_new_orders = watcher.seat != 0 && watcher.seat == draft.orders_set;
    auto& seen = watcher.seat == kUmpiresSeat ? draft.seen_whole : draft.seen.at(watcher.side);
    if (!visitor || find(watcher.seat, *visitor) != nullptr ||
        (seen.empty() && !has_new_orders && waits_in(before) == waits_in(draft.ledger))) {
      continue;
    }
    pb::ServerMessage message;
    pb::Update& update = *message.mutable_update();
    update.set_game_id(draft.row.id);
    // Lent, since a team-mate may need them next.
    update.mutable_steps()->Swap(&seen);
    describe_seat(draft, draft.now, watcher.seat, watcher.side, update);
    if (has_new_orders)
      *update.mutable_orders() = orders_of(seat_numbered(draft.row, watcher.seat));
    all_.push_back({watcher.seat, visitor->takes_text(), visitor->encode(message)});
    update.mutable_steps()->Swap(&seen);
  }
  draft.seen = {};
  draft.seen_whole = {};
}

const Updates::Encoded* Updates::find(SeatId seat, const Visitor& visitor) const {
  const auto found = std::ranges::find_if(all_, [&](const Encoded& each) {
    return each.seat == seat && each.as_text == visitor.takes_text();
  });
  return found == all_.end() ? nullptr : &*found;
}

void Updates::send(const Gallery& gallery) const {
  for (const Gallery::Watcher& watcher : gallery.watchers()) {
    const auto visitor = watcher.visitor.lock();
    if (const Encoded* update = visitor ? find(watcher.seat, *visitor) : nullptr)
      visitor->send_encoded(update->bytes);
  }
}

}  // namespace halfbound::server
