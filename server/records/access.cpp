#include "server/records/access.hpp"

#include <algorithm>

#include "server/records/stints.hpp"
#include "server/records/table_result.hpp"

namespace halfbound::server {
namespace {

bool plays_for(const GameRow& game, std::string_view user_id, Side side) {
  return !user_id.empty() && std::ranges::any_of(game.seats, [&](const SeatRow& seat) {
    return seat.side == side && seat.user.id == user_id;
  });
}

/// The host is whoever imported the game, or holds a seat that had no invitation.
bool is_host(const GameRow& game, std::string_view user_id) {
  return is_importer(game, user_id) || std::ranges::any_of(game.seats, [&](const SeatRow& seat) {
           return seat.user.id == user_id && seat.invitation.empty();
         });
}

/// Whether the side's players all came by invitation, and none has given an order.
bool has_yet_to_play(const GameRow& game, Side side) {
  return std::ranges::none_of(game.seats, [&](const SeatRow& seat) {
    return seat.side == side && !seat.user.id.empty() &&
           (seat.invitation.empty() || has_a_stint(game, seat.user.id, side));
  });
}

}  // namespace

const SeatRow& own_seat(const GameRow& game, const User& user, SeatId id) {
  for (const SeatRow& seat : game.seats) {
    if (seat.id == id && seat.user.id == user.id) return seat;
  }
  throw forbidden("That is not your seat.");
}

const SeatRow& seat_open_to(const GameRow& game, const User& user, SeatId id) {
  const auto found = std::ranges::find(game.seats, id, &SeatRow::id);
  return found != game.seats.end() && is_umpire(game, user.id) ? *found : own_seat(game, user, id);
}

bool may_fill(const GameRow& game, const SeatRow& seat, std::string_view user_id) {
  if (is_umpire(game, user_id) || plays_for(game, user_id, side_of(seat))) return true;
  return first_player_of(game, side_of(seat)) == nullptr && !is_manned(game.umpire) &&
         game.campaign_link.campaign.empty() &&
         (has_a_seat(game, user_id) || is_importer(game, user_id));
}

bool is_open(const GameRow& game, const pb::Ledger& ledger, const SeatRow& seat) {
  const auto is_a_team_mate = [&seat](const SeatRow& other) {
    return other.side == seat.side && !other.user.id.empty();
  };
  return ledger.open() && !seat.invitation.empty() && game.entry.outcome == 0 &&
         std::ranges::none_of(game.seats, is_a_team_mate);
}

bool may_free(const GameRow& game, const pb::Standing& standing, const SeatRow& seat,
              const Account& user) {
  if (user.id.empty() || standing.has_result()) return false;
  if (seat.user.id.empty()) return seat.offered_to.id == user.id;
  const bool in_a_campaign = !game.campaign_link.campaign.empty();
  const auto stays = [&seat](const SeatRow& other) { return &other != &seat && is_manned(other); };
  const bool anyone_stays = std::ranges::any_of(game.seats, stays) || stays(game.umpire);
  if (&seat == &game.umpire) return anyone_stays && may_hand_over(game, user);
  if (seat.user.id == user.id) return anyone_stays || in_a_campaign || is_importer(game, user.id);
  if (in_a_campaign || is_umpire(game, user.id)) return false;
  if (!is_manned(seat)) return may_fill(game, seat, user.id);
  if (!plays_for(game, user.id, side_of(seat)))
    return is_host(game, user.id) && has_yet_to_play(game, side_of(seat));
  const SeatRow* chief = chief_among(game, standing, side_of(seat));
  return chief != nullptr && chief->user.id == user.id;
}

bool may_hand_over(const GameRow& game, const Account& user) {
  return game.entry.outcome == 0 && game.campaign_link.campaign.empty() &&
         !game.umpire.user.id.empty() && (user.administrator || is_umpire(game, user.id));
}

void require_unsealed(const GameRow& game) {
  if (game.campaign_link.sealed)
    throw forbidden("A campaign's battle can be fought again once the campaign is closed.");
}

bool may_describe(const GameRow& game, const Account& user) {
  return user.administrator || has_a_seat(game, user.id) || is_umpire(game, user.id) ||
         is_importer(game, user.id) ||
         (game.table_result.logged && game.entry.outcome != 0 &&
          has_a_part_at_the_table(game, user.id));
}

bool may_watch(const GameRow& game, const Account& user) {
  const auto is_kept_for_her = [&user](const SeatRow& seat) {
    return !user.id.empty() && seat.offered_to.id == user.id;
  };
  return game.entry.shared || may_describe(game, user) || has_a_part_at_the_table(game, user.id) ||
         game.campaign_link.sides.contains(user.id) ||
         std::ranges::any_of(game.seats, is_kept_for_her);
}

void require_access(const GameRow& game, const Account& user) {
  if (ledger_of(game).visibility() == pb::VISIBILITY_PUBLIC) return;
  if (user.id.empty()) throw not_signed_in();
  require_member(user);
  if (!may_watch(game, user)) throw game_private();
}

bool may_delete(const GameRow& game, const pb::Ledger& ledger, const Account& user) {
  const auto is_nobody_elses = [&user](const SeatRow& seat) {
    return seat.user.id == user.id || (seat.user.id.empty() && seat.computer == 0);
  };
  const auto is_no_other_users = [&user](const SeatRow& seat) {
    return seat.user.id == user.id || seat.user.id.empty();
  };
  if (!game.campaign_link.campaign.empty()) return user.administrator;
  if (may_withdraw(game, user.id)) return true;
  const bool no_other_umpire = is_no_other_users(game.umpire);
  if (user.administrator || (is_importer(game, user.id) && no_other_umpire &&
                             std::ranges::all_of(game.seats, is_no_other_users)))
    return true;
  if (!ledger.begun()) return has_a_seat(game, user.id) || is_umpire(game, user.id);
  return has_a_seat(game, user.id) && no_other_umpire &&
         std::ranges::all_of(game.seats, is_nobody_elses);
}

bool plays_only_the_computer(const GameRow& game, const User& user) {
  const auto hers = std::ranges::find_if(
      game.seats, [&](const SeatRow& seat) { return !user.id.empty() && seat.user.id == user.id; });
  if (hers == game.seats.end() || !game.campaign_link.campaign.empty()) return false;
  // Where the computer only stands in, the seat has a player, a label or an invitation.
  const auto is_a_rivals = [&](const SeatRow& seat) {
    return seat.side != hers->side && (seat.computer == 0 || !seat.user.id.empty() ||
                                       !seat.label.empty() || !seat.invitation.empty());
  };
  const auto was_a_rivals = [&](const persistence::StintRow& stint) {
    return stint.side == enemy_of(side_of(*hers)) && stint.user != User();
  };
  return std::ranges::none_of(game.seats, is_a_rivals) &&
         std::ranges::none_of(game.stints, was_a_rivals);
}

Side side_for(const GameRow& game, const Account& user, SeatId seat) {
  if (seat == kUmpiresSeat && is_umpire(game, user.id)) return kNobody;
  if (seat != 0) return side_of(seat_open_to(game, user, seat));
  if (!may_watch(game, user)) throw game_private();
  return kNobody;
}

}  // namespace halfbound::server
