#include "server/games/chat.hpp"
#include "server/games/edits/departures.hpp"
#include "server/games/edits/offers.hpp"
#include "server/games/edits/seating.hpp"
#include "server/games/edits/umpiring.hpp"
#include "server/games/hints.hpp"
#include "server/games/orders.hpp"
#include "server/games/watching.hpp"
#include "server/site/requests.hpp"

namespace halfbound::server {
namespace {

/// An undo or a rewind costs more, because it reads the whole game.
double cost_of_play(const pb::ClientMessage& request) {
  return request.send_order().order().has_undo() || request.send_ruling().ruling().has_rewind() ? 10
                                                                                                : 1;
}

awaitable<void> answer_with_summary(SocketCall& call, awaitable<GameRow> work) {
  const GameRow row = co_await std::move(work);
  *call.reply.mutable_game_summary() = call.session.summary(row);
}

/// Serves a request that is no more than an edit of one game, and replies with its summary.
template <auto kAsked, auto kApply, bool kSummary = true>
awaitable<void> edit_game(SocketCall& call) {
  const auto& asked = (call.request.*kAsked)();
  const LiveGame::EditFunction apply = [&](GameEdit& edit) { kApply(edit, call.user(), asked); };
  const GameRow row = co_await call.game(asked).change(call.user(), apply, &call.session);
  if (kSummary && may_watch(row, call.user()))
    *call.reply.mutable_game_summary() = call.session.summary(row);
}

/// Like `edit_game`, but the reply is Done.
template <auto kAsked, auto kApply>
awaitable<void> edit_quietly(SocketCall& call) {
  return edit_game<kAsked, kApply, false>(call);
}

awaitable<void> list_games(SocketCall& call) {
  const pb::ListGames& asked = call.request.list_games();
  if (asked.scope() == pb::SCOPE_ALL) require(Access::kAdministrator, call.user());
  return answer(call.reply.mutable_game_list(),
                call.services.registry.list(call.session.shared_from_this(), asked));
}

awaitable<void> watch_game(SocketCall& call) {
  const pb::Watch& asked = call.request.watch();
  call.session.require_room_to_watch(asked);
  const std::shared_ptr<Client> client = call.session.shared_from_this();
  const Viewpoint viewpoint =
      co_await watch(call.game(asked), client, asked, *call.reply.mutable_watching());
  call.session.note_watching(call.held_game, viewpoint);
}

awaitable<void> unwatch_game(SocketCall& call) {
  call.session.unwatch(call.request.unwatch());
  co_return;
}

awaitable<void> attend_game(SocketCall& call) {
  call.session.attend(call.request.attend());
  co_return;
}

}  // namespace

std::vector<RequestKind> game_requests() {
  using enum Access;
  using Request = pb::ClientMessage;
  return {
      {Request::kListGames, kMember, costs<10>, list_games},
      {Request::kCreateGame, kMember, costs<1>,
       [](SocketCall& call) {
         return answer_with_summary(
             call, call.services.registry.create(call.user(), call.request.create_game()));
       },
       RateLimit::kGames},
      {Request::kRematch, kMember, costs<1>,
       [](SocketCall& call) {
         return answer_with_summary(
             call, call.services.registry.rematch(call.user(), call.request.rematch().game_id()));
       },
       RateLimit::kGames},
      {Request::kReadInvitation, kAnyone, costs<1>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_invitation(),
                       call.services.registry.read_invitation(
                           call.session, call.request.read_invitation().token()));
       }},
      {Request::kAcceptInvitation, kMember, costs<1>,
       [](SocketCall& call) {
         return answer_with_summary(call,
                                    call.services.registry.accept_invitation(
                                        call.user(), call.request.accept_invitation().token()));
       }},
      {Request::kDeleteGame, kMember, costs<1>,
       [](SocketCall& call) {
         call.make_room();
         return call.game(call.request.delete_game()).erase(call.user());
       }},

      {Request::kWatch, kMember, costs<10>, watch_game},
      {Request::kReadPast, kMember, costs<10>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_past(),
                       read_past(call.services.store, call.user(), call.request.read_past()));
       }},
      {Request::kUnwatch, kMember, costs<1>, unwatch_game},
      {Request::kAttend, kMember, costs<1>, attend_game},
      {Request::kAskPreview, kMember, costs<1>,
       [](SocketCall& call) {
         const auto& asked = call.request.ask_preview();
         return answer(call.reply.mutable_preview(), preview(call.game(asked), call.user(), asked));
       }},
      {Request::kAskHint, kMember, costs<20>,
       [](SocketCall& call) {
         const auto& asked = call.request.ask_hint();
         return answer(call.reply.mutable_advice(), hint(call.game(asked), call.user(), asked));
       }},
      {Request::kSendOrder, kMember, cost_of_play,
       [](SocketCall& call) {
         const auto& asked = call.request.send_order();
         return answer(call.reply.mutable_accepted(),
                       send_order(call.game(asked), call.session, asked));
       }},
      {Request::kSendRuling, kMember, cost_of_play,
       [](SocketCall& call) {
         const auto& asked = call.request.send_ruling();
         return answer(call.reply.mutable_accepted(),
                       send_ruling(call.game(asked), call.user(), asked));
       }},
      {Request::kSeatComputer, kMember, costs<1>,
       [](SocketCall& call) {
         const auto& asked = call.request.seat_computer();
         return answer_with_summary(call, seat_computer(call.game(asked), call.user(), asked));
       }},
      {Request::kTakeCommand, kMember, costs<1>,
       [](SocketCall& call) {
         const auto& asked = call.request.take_command();
         return answer_with_summary(call, take_command(call.game(asked), call.user(), asked));
       }},

      {Request::kTakeSeat, kMember, costs<1>, edit_game<&Request::take_seat, take_open_seat>},
      {Request::kAddSeat, kMember, costs<1>, edit_game<&Request::add_seat, add_seat>},
      {Request::kRemoveSeat, kMember, costs<1>, edit_game<&Request::remove_seat, remove_seat>},
      {Request::kFreeSeat, kMember, costs<1>, edit_quietly<&Request::free_seat, free_seat>},
      {Request::kSetOrders, kMember, costs<1>, edit_quietly<&Request::set_orders, set_orders>},
      {Request::kMakeOffer, kMember, costs<1>, edit_game<&Request::make_offer, make_offer>,
       RateLimit::kTalk},
      {Request::kAnswerOffer, kMember, costs<1>, edit_game<&Request::answer_offer, answer_offer>},
      {Request::kTakeLeave, kMember, costs<1>, edit_game<&Request::take_leave, take_leave>},
      {Request::kDescribeGame, kMember, costs<1>, edit_game<&Request::describe_game, describe_game>,
       RateLimit::kChanges},
      {Request::kVolunteer, kMember, costs<1>, edit_game<&Request::volunteer, volunteer>,
       RateLimit::kTalk},
      {Request::kAnswerVolunteer, kMember, costs<1>,
       edit_game<&Request::answer_volunteer, answer_volunteer>},
      {Request::kHandOverUmpire, kMember, costs<1>,
       edit_game<&Request::hand_over_umpire, hand_over_umpire>},

      {Request::kSay, kMember, costs<1>,
       [](SocketCall& call) {
         return say(call.game(call.request.say()), call.user(), call.request.say());
       },
       RateLimit::kTalk},
      {Request::kPointAt, kMember, costs<1>,
       [](SocketCall& call) {
         return point_at(call.game(call.request.point_at()), call.user(), call.request.point_at());
       },
       RateLimit::kTalk},
      {Request::kDeleteChat, kAdministrator, costs<1>,
       [](SocketCall& call) {
         call.make_room();
         return delete_chat(call.game(call.request.delete_chat()), call.request.delete_chat());
       }},
  };
}

}  // namespace halfbound::server
