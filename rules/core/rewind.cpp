#include "rules/core/rewind.hpp"

#include <algorithm>

namespace halfbound {
namespace {

pb::View open_heap(const Table& earlier, const Table& now) {
  pb::View view = earlier.view(kNobody);
  const auto then = view.commanders();
  *view.mutable_commanders() = now.open().view.commanders();
  for (pb::Commander& commander : *view.mutable_commanders()) {
    const auto old = std::ranges::find(then, commander.seat(), &pb::Commander::seat);
    commander.set_finished(old != then.end() && old->finished());
  }
  return view;
}

pb::Secrets face_down_heap(const Table& earlier, const Table& now) {
  pb::Secrets secrets = earlier.secrets();
  *secrets.mutable_standing_orders() = now.secrets().standing_orders();
  secrets.set_attacker_orders_given(now.secrets().attacker_orders_given());
  secrets.set_defender_orders_given(now.secrets().defender_orders_given());
  return secrets;
}

}  // namespace

void put_back(const Table& earlier, const pb::Command& command, std::uint32_t public_step,
              Referee& referee) {
  pb::Event face_down;
  *face_down.mutable_secrets_restored() = face_down_heap(earlier, referee.table());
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

}  // namespace halfbound
