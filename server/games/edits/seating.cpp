#include "server/games/edits/seating.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/core/record_limits.hpp"
#include "rules/registry.hpp"
#include "server/base/field_mask.hpp"
#include "server/base/ids.hpp"
#include "server/base/user_text.hpp"
#include "server/games/edits/departures.hpp"
#include "server/games/edits/notices.hpp"
#include "server/games/edits/stand_in.hpp"
#include "server/games/edits/umpiring.hpp"
#include "server/records/clocks.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

constexpr int kMostWrittenOrders = pb::LIMIT_STANDING_ORDERS;
constexpr int kUsualSeconds = 30;
constexpr int kLeastSeconds = pb::LIMIT_LEAST_ANSWER_SECONDS;
constexpr int kMostSeconds = pb::LIMIT_ANSWER_SECONDS;

const players::StandingOrderPolicy* order_policy_of(const GameEdit& edit) {
  return rule_set_of(edit.game().table().field().scenario).order_policy;
}

std::string first_orders(const GameEdit& edit, pb::Manner manner) {
  pb::Orders orders;
  orders.set_manner(manner);
  orders.set_seconds(kUsualSeconds);
  if (const auto* order_policy = order_policy_of(edit))
    *orders.mutable_list() = order_policy->presets().front().list;
  return orders.SerializeAsString();
}

pb::Visibility known_visibility(pb::Visibility visibility) {
  if (pb::Visibility_IsValid(visibility)) return visibility;
  throw malformed("A game is private, for the club to see, or public.");
}

void require_unfinished(const GameEdit& edit) {
  if (edit.game().over()) throw game_over();
}

/// One person may hold both sides only of a game that nobody else has had a part in.
void require_no_secrets_of_the_enemy(const GameEdit& edit, const User& user, Side side) {
  const GameRow& row = edit.row();
  if (has_a_stint(row, user.id, kNobody)) refuse_if("You were its umpire, and know its secrets.");
  const auto opposes = [&](const SeatRow& other) {
    return other.side != side && other.user.id == user.id;
  };
  const auto is_another = [&](const auto& other) {
    return !other.user.id.empty() && other.user.id != user.id;
  };
  if ((std::ranges::any_of(row.seats, opposes) || has_a_stint(row, user.id, enemy_of(side))) &&
      (std::ranges::any_of(row.seats, is_another) || is_another(row.umpire) ||
       std::ranges::any_of(row.stints, is_another)))
    refuse_if("You play for the other side, and would see both sides' secrets.");
}

}  // namespace

Refused invitation_spent() {
  return {pb::REFUSAL_CODE_INVITATION_SPENT, "Someone has already taken that seat."};
}

void set_up_game(GameEdit& edit, const User& host, const pb::CreateGame& request) {
  const auto is_a_side = [](int side) { return side == kAttacker || side == kDefender; };
  if (request.umpire() && (!request.sides().empty() || request.computer() != 0))
    throw malformed("An umpire takes no side. She can give a seat to the computer afterwards.");
  if (request.umpire()) edit.row().umpire.user = host;
  if ((request.sides().empty() && !request.umpire()) ||
      !std::ranges::all_of(request.sides(), is_a_side))
    throw malformed("Take the attacker's side, the defender's, or both.");
  const auto takes = [&](const SeatRow& seat) {
    return std::ranges::count(request.sides(), seat.side) > 0;
  };
  const bool both = std::ranges::all_of(edit.row().seats, takes);
  if (request.computer() != 0 && both) throw malformed("Leave a side for the computer to play.");

  // Someone who plays alone keeps nobody waiting, so she is always asked in person.
  const bool alone = both || request.computer() != 0;
  for (SeatRow& seat : edit.row().seats) {
    seat.orders = first_orders(edit, alone ? pb::MANNER_ASK : pb::MANNER_UNSPECIFIED);
    if (takes(seat)) {
      seat.user = host;
    } else {
      seat.computer = known_level(request.computer());
      if (seat.computer == 0) seat.invitation = new_secret();
    }
  }
  edit.ledger().set_open(request.open());
  edit.ledger().set_visibility(
      std::max(known_visibility(request.visibility()),
               request.open() ? pb::VISIBILITY_CLUB : pb::VISIBILITY_UNSPECIFIED));
  if (request.has_refight()) {
    pb::Refight& from = *edit.ledger().mutable_refight_of() = request.refight();
    const pb::Progress& start = edit.game().table().field().scenario.start();
    from.set_turn(start.turn());
    from.set_phasing(start.phasing());
  }
  set_clocks(edit.ledger(), request.time_control(), edit.now().served_ms);
}

void open_seats(GameEdit& edit) {
  for (SeatRow& seat : edit.row().seats) {
    // Otherwise standing orders would answer a waiting question before anyone had sat down.
    seat.orders = first_orders(edit, pb::MANNER_ASK);
    if (!seat.label.empty()) seat.computer = 0;
    if (seat.computer == 0) seat.invitation = new_secret();
  }
}

void describe_game(GameEdit& edit, const Account& user, const pb::DescribeGame& request) {
  if (!may_describe(edit.row(), user)) throw forbidden("Only its players may describe a game.");
  persistence::ArchiveEntry& entry = edit.row().entry;
  const pb::Visibility before = edit.ledger().visibility();
  pb::DescribeGame now;
  now.set_title(entry.title);
  now.set_campaign(entry.campaign);
  now.set_visibility(before);
  change_only(request.only(), request, now);
  entry.title = tidy_title(now.title(), "title");
  if (edit.row().campaign_link.campaign.empty())
    entry.campaign = tidy_title(now.campaign(), "campaign's name");
  edit.ledger().set_visibility(known_visibility(now.visibility()));
  if (now.visibility() == pb::VISIBILITY_UNSPECIFIED) edit.ledger().clear_open();
  if (now.visibility() < before) edit.ledger().clear_widened();
  if (now.visibility() <= before) return;
  edit.ledger().mutable_widened()->mutable_by()->set_id(user.id);
  edit.ledger().mutable_widened()->set_at_ms(edit.now().utc_ms);
  tell_everyone(edit, persistence::MessageKind::kShownMoreWidely);
}

void sit_down(GameEdit& edit, const User& user, SeatRow& seat) {
  if (seat.user.id == user.id) return;
  if (!seat.user.id.empty() || seat.invitation.empty()) throw invitation_spent();
  require_unfinished(edit);
  if (is_umpire(edit.row(), user.id)) refuse_if("The umpire cannot also be a player.");
  if (campaign_side_of(edit.row(), user.id).value_or(side_of(seat)) != side_of(seat))
    refuse_if("You are on the other side in that battle's campaign.");
  require_no_secrets_of_the_enemy(edit, user, side_of(seat));
  // Whoever has been waiting for an opponent is now told that it is her turn, if it is.
  const auto is_a_comrade = [&seat](const SeatRow& other) {
    return other.side == seat.side && !other.user.id.empty();
  };
  if (std::ranges::none_of(edit.row().seats, is_a_comrade)) edit.ledger().clear_awaited();
  if (seat.offered_to.id != user.id) cancel_reservation(edit, seat);
  seat.user = user;
  seat.computer = 0;
  for (SeatRow& each : edit.row().seats) {
    if (each.offered_to.id == user.id) each.offered_to = {};
  }
}

SeatRow empty_seat(const GameEdit& edit, SeatId id, Side side) {
  return {.id = id,
          .side = side,
          .invitation = new_secret(),
          .orders = first_orders(edit, pb::MANNER_UNSPECIFIED)};
}

SeatRow& add_empty_seat(GameEdit& edit, Side side) {
  const SeatId id = std::max(edit.ledger().last_seat(), edit.row().seats.back().id) + 1;
  if (std::ranges::count(edit.row().seats, side, side_of) >= kMostSeatsASide ||
      id >= kUmpiresSeat) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  fmt::format("A side may have {} commanders.", kMostSeatsASide));
  }
  edit.ledger().set_last_seat(id);
  return edit.row().seats.emplace_back(empty_seat(edit, id, side));
}

void accept_invitation(GameEdit& edit, const User& user, const std::string& token) {
  if (token == edit.row().umpire.invitation) {
    succeed_the_umpire(edit, user);
    return;
  }
  const auto seat = std::ranges::find(edit.row().seats, token, &SeatRow::invitation);
  if (seat == edit.row().seats.end()) throw invitation_spent();
  sit_down(edit, user, *seat);
}

void take_open_seat(GameEdit& edit, const User& user, const pb::SeatRef& request) {
  const auto is_kept_for_her = [&](const SeatRow& seat) {
    return seat.id == request.seat() && (seat.offered_to.id == user.id || seat.user.id == user.id);
  };
  if (std::ranges::none_of(edit.row().seats, is_kept_for_her)) {
    if (!edit.ledger().open()) throw forbidden("That game's seats are by invitation.");
    const SeatRow& seat = edit.seat(request.seat());
    if (seat.user.id.empty() && !seat.invitation.empty() && !edit.game().over() &&
        !is_open(edit.row(), edit.ledger(), seat))
      throw forbidden("A seat in a team is by invitation.");
  }
  sit_down(edit, user, edit.seat(request.seat()));
}

void add_seat(GameEdit& edit, const User& user, const pb::SeatRef& request) {
  const pb::Author chief = author_of(own_seat(edit.row(), user, request.seat()));
  require_chief(edit.game().table(), chief, "add a commander");
  require_unfinished(edit);
  add_empty_seat(edit, chief.side());
}

void remove_seat(GameEdit& edit, const User& user, const pb::SeatRef& request) {
  if (!has_a_seat(edit.row(), user.id)) throw forbidden("You have no seat in that game.");
  const SeatRow seat = edit.seat(request.seat());
  if (edit.chief(side_of(seat)).user.id != user.id)
    throw forbidden("Only its commander-in-chief may remove a side's seat.");
  require_unfinished(edit);
  if (!seat.user.id.empty()) refuse_if(seat.user.name + " has that seat.");
  if (std::ranges::count(edit.game().table().open().view.commanders(), seat.id,
                         &pb::Commander::seat) > 0)
    refuse_if("That seat commands something. Take it back first.");
  cancel_reservation(edit, edit.seat(seat.id));
  std::erase(edit.row().seats, SeatRow(edit.seat(seat.id)));
}

void set_orders(GameEdit& edit, const User& user, const pb::SetOrders& request) {
  const Side side = side_of(own_seat(edit.row(), user, request.seat()));
  require_unfinished(edit);
  const players::StandingOrderPolicy* order_policy = order_policy_of(edit);
  if (order_policy == nullptr)
    throw Refused(pb::REFUSAL_CODE_ILLEGAL,
                  "These rules never interrupt a turn, so there is nothing to give orders for.");
  pb::Orders orders = request.orders();
  if (!pb::Manner_IsValid(orders.manner())) throw malformed("There is no such manner.");
  if (orders.seconds() == 0) orders.set_seconds(kUsualSeconds);
  if (orders.seconds() < kLeastSeconds || orders.seconds() > kMostSeconds) {
    throw malformed(
        fmt::format("You may be asked for {} to {} seconds.", kLeastSeconds, kMostSeconds));
  }
  if (orders.list_size() > kMostWrittenOrders)
    throw malformed(fmt::format("You may have {} standing orders.", kMostWrittenOrders));
  for (int i = 0; i < orders.list_size(); ++i) {
    Objection why = order_policy->cannot_follow(edit.game().table().open(), side, orders.list(i));
    if (orders.list(i).last_turn() < 0) why = "Turns are counted from 1.";
    if (why) throw malformed(fmt::format("Order {}: {}", i + 1, *why));
  }
  require_within_limits(orders);
  edit.seat(request.seat()).orders = orders.SerializeAsString();
  edit.effects().orders_changed = request.seat();
}

}  // namespace halfbound::server
