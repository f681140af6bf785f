#include "rules/core/rewind.hpp"

#include <algorithm>

namespace halfbound {
namespace {

pb::View open_heap(const Table& earlier, const Table& now) {
  pb::View view = earlier.open().view;
  const auto then = view.commanders();
  *view.mutable_commanders() = now.open().view.commanders();
  for (pb::Commander& commander : *view.mutable_commanders()) {
    const auto old = std::ranges::find(then, commander.seat(), &pb::Commander::seat);
    commander.set_finished(old != then.end() && old->finished());
  }
  return view;
}

/// Whether the unit's turn or the half for which an order was given is under way at `then` too.
bool span_reaches_back(pb::Span span, const pb::Progress& now, const pb::Progress& then) {
  if (span == pb::SPAN_ALWAYS) return true;
  const bool same_half = now.turn() == then.turn() && now.phasing() == then.phasing();
  return same_half && (span == pb::SPAN_HALF || now.active_unit() == then.active_unit());
}

pb::Secrets face_down_heap(const Table& earlier, const Table& now, const pb::Author& seat) {
  pb::Secrets secrets = earlier.secrets();
  const std::uint32_t given_then =
      seat.side() == kAttacker ? secrets.attacker_orders_given() : secrets.defender_orders_given();
  secrets.clear_standing_orders();
  for (const pb::StandingOrder& order : now.secrets().standing_orders()) {
    if (!span_reaches_back(order.span(), now.progress(), earlier.progress())) continue;
    // Drop the seat's newer standing orders, which would at once repeat the undone answer.
    if (order.seat() != seat.seat() || order.id() <= given_then)
      *secrets.add_standing_orders() = order;
  }
  secrets.set_attacker_orders_given(now.secrets().attacker_orders_given());
  secrets.set_defender_orders_given(now.secrets().defender_orders_given());
  return secrets;
}

}  // namespace

void restore_table(const Table& earlier, const pb::Command& command, std::uint32_t public_step,
                   Referee& referee) {
  pb::Event face_down;
  *face_down.mutable_secrets_restored() =
      face_down_heap(earlier, referee.table(), command.author());
  referee.tell(pb::AUDIENCE_UNSPECIFIED, std::move(face_down));

  pb::Event open;
  pb::Rewound& rewound = *open.mutable_rewound();
  rewound.set_seat(command.author().seat());
  rewound.set_side(command.author().side());
  rewound.set_to_step(public_step);
  rewound.set_by_consent(command.decree() == pb::DECREE_UNDO_BY_CONSENT);
  *rewound.mutable_table() = open_heap(earlier, referee.table());
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(open));
}

void take_up_table(const Table& other, Referee& referee) {
  pb::Event face_down;
  *face_down.mutable_secrets_restored() = secrets_of_play(other);
  referee.tell(pb::AUDIENCE_UNSPECIFIED, std::move(face_down));

  pb::Event open;
  pb::View& view = *open.mutable_rewound()->mutable_table() = other.open().view;
  *view.mutable_commanders() = referee.table().open().view.commanders();
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(open));
}

pb::Secrets secrets_of_play(const Table& table) {
  pb::Secrets secrets = table.secrets();
  secrets.clear_standing_orders();
  secrets.clear_attacker_orders_given();
  secrets.clear_defender_orders_given();
  return secrets;
}

}  // namespace halfbound
