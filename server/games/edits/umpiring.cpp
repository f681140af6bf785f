#include "server/games/edits/umpiring.hpp"

#include <algorithm>

#include "server/base/ids.hpp"
#include "server/base/user_text.hpp"
#include "server/games/edits/departures.hpp"
#include "server/games/edits/seating.hpp"
#include "server/records/clocks.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kLongestReason = pb::LIMIT_REASON;
constexpr std::size_t kLongestDispatch = pb::LIMIT_DISPATCH;

void require_no_umpire(const GameEdit& edit) {
  if (edit.game().over()) throw game_over();
  if (!edit.row().umpire.user.id.empty()) refuse_if("That game has an umpire already.");
}

/// A side with no person as commander-in-chief has nobody to ask, and counts as accepting.
bool is_accepted(const GameEdit& edit) {
  return std::ranges::all_of(std::array{kAttacker, kDefender}, [&edit](Side side) {
    return !is_manned(edit.chief(side)) ||
           std::ranges::count(edit.ledger().volunteer().accepted_by(), side) > 0;
  });
}

void reset_clocks(GameEdit& edit, const pb::SetClocks& ruling) {
  pb::Ledger& ledger = edit.ledger();
  if (ruling.has_control()) {
    ledger.clear_time_control();
    ledger.clear_clocks();
    ledger.clear_started_with_ms();
    ledger.clear_warned();
    set_clocks(ledger, ruling.control(), edit.now().served_ms);
  }
  if (ruling.has_attacker_left_ms()) set_time_left(ledger, kAttacker, ruling.attacker_left_ms());
  if (ruling.has_defender_left_ms()) set_time_left(ledger, kDefender, ruling.defender_left_ms());
}

void give_seat(GameEdit& edit, const pb::GiveSeat& ruling) {
  if (!pb::Successor_IsValid(ruling.to()))
    throw malformed("A seat goes to a person or the computer.");
  vacate(edit, ruling.seat());
  SeatRow& seat = edit.seat(ruling.seat());
  if (ruling.to() == pb::SUCCESSOR_EASY_COMPUTER) seat.computer = pb::COMPUTER_LEVEL_EASY;
  if (ruling.to() == pb::SUCCESSOR_FULL_COMPUTER) seat.computer = pb::COMPUTER_LEVEL_FULL;
  if (ruling.to() == pb::SUCCESSOR_EXPERT_COMPUTER) seat.computer = pb::COMPUTER_LEVEL_EXPERT;
}

}  // namespace

void volunteer(GameEdit& edit, const Account& user, const pb::GameRef& /*request*/) {
  if (!may_watch(edit.row(), user)) throw game_private();
  if (has_a_seat(edit.row(), user.id)) throw forbidden("A player cannot also be the umpire.");
  if (!edit.row().campaign_link.campaign.empty())
    refuse_if("That battle has its campaign's umpire.");
  require_no_umpire(edit);
  const pb::User& waiting = edit.ledger().volunteer().user();
  if (waiting.id() == user.id) return;
  if (!waiting.id().empty())
    refuse_if(waiting.name() + " has offered, and must be answered first.");
  *edit.ledger().mutable_volunteer()->mutable_user() = message_of(user);
  if (is_accepted(edit)) refuse_if("Nobody is there yet to accept an umpire.");
}

void answer_volunteer(GameEdit& edit, const User& user, const pb::AnswerVolunteer& request) {
  const pb::User waiting = edit.ledger().volunteer().user();
  std::vector<Side> sides{kAttacker, kDefender};
  std::erase_if(sides, [&](Side side) { return edit.chief(side).user.id != user.id; });
  if (sides.empty() && (request.accept() || waiting.id() != user.id))
    throw forbidden("That is for a commander-in-chief to answer.");
  if (waiting.id().empty() || waiting.id() != request.user_id())
    throw Refused(pb::REFUSAL_CODE_STALE, "That offer no longer stands.");
  if (!request.accept()) {
    edit.ledger().clear_volunteer();
    return;
  }
  require_no_umpire(edit);
  if (has_a_seat(edit.row(), waiting.id())) refuse_if(waiting.name() + " has since taken a seat.");
  auto& accepted_by = *edit.ledger().mutable_volunteer()->mutable_accepted_by();
  for (const Side side : sides) {
    if (std::ranges::count(accepted_by, side) == 0) accepted_by.Add(side);
  }
  if (!is_accepted(edit)) return;
  change_umpire(edit, {waiting.id(), waiting.name()});
}

void hand_over_umpire(GameEdit& edit, const Account& user, const pb::HandOverUmpire& request) {
  if (!is_umpire(edit.row(), user.id) && !user.administrator)
    throw forbidden("That is for its umpire, or an administrator.");
  if (edit.game().over()) throw game_over();
  if (!edit.row().campaign_link.campaign.empty())
    refuse_if("That battle has its campaign's umpire. Hand over the campaign instead.");
  if (!may_hand_over(edit.row(), user)) refuse_if("That game has no umpire. A member can offer.");
  // Asking twice must not spoil a link that has been sent.
  if (edit.ledger().handing_over() != request.cancel()) return;
  edit.ledger().set_handing_over(!request.cancel());
  edit.row().umpire.invitation = request.cancel() ? "" : new_secret();
}

void succeed_the_umpire(GameEdit& edit, const User& user) {
  if (is_umpire(edit.row(), user.id)) return;
  if (!edit.ledger().handing_over()) throw invitation_spent();
  if (edit.game().over()) throw game_over();
  if (has_a_seat(edit.row(), user.id)) refuse_if("A player cannot also be the umpire.");
  std::string spent = edit.row().umpire.invitation;
  change_umpire(edit, user);
  edit.row().umpire.invitation = std::move(spent);
  for (SeatRow& seat : edit.row().seats) {
    if (seat.offered_to.id == user.id) seat.offered_to = {};
  }
}

std::string tidy_reason(std::string_view typed) {
  return to_one_line(typed, kLongestReason, "reason");
}

std::string tidy_dispatch(std::string_view typed) {
  std::string text = tidy_lines(typed, kLongestDispatch, "dispatch");
  if (text.empty()) throw malformed("Write the dispatch.");
  return text;
}

pb::Command ruling_by(const GameRow& game, const Account& user, const pb::SendRuling& request) {
  // Others may resume a game too, so that it cannot be left paused for ever.
  const bool resumes = request.ruling().has_pause() && !request.ruling().pause().paused();
  const bool left_to_its_players = !is_manned(game.umpire) && game.campaign_link.campaign.empty();
  if (!is_umpire(game, user.id) &&
      !(resumes && (user.administrator || (left_to_its_players && has_a_seat(game, user.id)))))
    throw forbidden("Only its umpire may rule on a game.");
  check_id(request.order_id(), "An order id");
  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_UMPIRE);
  command.set_order_id(request.order_id());
  pb::Ruling& ruling = *command.mutable_ruling() = request.ruling();
  ruling.set_reason(tidy_reason(ruling.reason()));
  if (ruling.has_dispatch())
    ruling.mutable_dispatch()->set_text(tidy_dispatch(ruling.dispatch().text()));
  return command;
}

void carry_out_ruling(GameEdit& edit, const pb::Command& command) {
  if (edit.game().over()) throw game_over();
  const pb::Ruling& ruling = command.ruling();
  if (ruling.has_rewind()) {
    edit.request_rewind({command, 0});
    return;
  }
  if (ruling.has_pause()) {
    if (ruling.pause().paused() == edit.ledger().paused())
      refuse_if(edit.ledger().paused() ? "The game is paused already." : "The game is not paused.");
    edit.ledger().set_paused(ruling.pause().paused());
  }
  if (ruling.has_set_clocks()) reset_clocks(edit, ruling.set_clocks());
  if (ruling.has_give_seat()) give_seat(edit, ruling.give_seat());
  edit.play(command);
}

}  // namespace halfbound::server
