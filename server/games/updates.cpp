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
    const std::size_t eyes =
        watcher.seat == kUmpiresSeat ? kUmpiresEyes : static_cast<std::size_t>(watcher.side);
    pb::Update& update = draft.update_for(eyes);
    if (!visitor || find(watcher.seat, *visitor) != nullptr ||
        (update.steps().empty() && !has_new_orders && waits_in(before) == waits_in(draft.ledger))) {
      continue;
    }
    update.set_game_id(draft.row.id);
    describe_seat(draft, draft.now, watcher.seat, watcher.side, update);
    if (has_new_orders)
      *update.mutable_orders() = orders_of(seat_numbered(draft.row, watcher.seat));
    all_.push_back({watcher.seat, visitor->takes_text(), visitor->encode(**draft.told.at(eyes))});
    // The steps are left, for a team-mate.
    update.clear_prompt();
    update.clear_undo();
    update.clear_answer_by_ms();
    update.clear_orders();
  }
  draft.told = {};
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
