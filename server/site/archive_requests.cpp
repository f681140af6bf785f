#include "server/site/requests.hpp"

namespace halfbound::server {

std::vector<RequestKind> archive_requests() {
  using enum Access;
  using Request = pb::ClientMessage;
  return {
      {Request::kSearchGames, kMember, costs<10>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_search_results(),
                       call.services.archive.search(call.requester, call.request.search_games()));
       }},
      {Request::kReadPlayerRecord, kMember, costs<10>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_player_record(),
                       call.services.archive.player_record(
                           call.requester, call.request.read_player_record().user_id()));
       }},
      {Request::kReadReview, kAnyone, costs<10>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_review(),
                       call.services.archive.review(call.requester, call.request.read_review()));
       }},
      {Request::kReadSteps, kAnyone, costs<5>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_steps(),
                       call.services.archive.steps(call.requester, call.request.read_steps()));
       }},
      {Request::kAskAdvice, kAnyone, costs<20>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_advice(),
                       call.services.archive.advice(call.requester, call.request.ask_advice()));
       }},
      {Request::kReadAudit, kAnyone, costs<10>,
       [](SocketCall& call) {
         return answer(
             call.reply.mutable_audit(),
             call.services.archive.audit(call.requester, call.request.read_audit().game_id()));
       }},
      {Request::kReadAnalysis, kAnyone, costs<10>,
       [](SocketCall& call) {
         return answer(
             call.reply.mutable_analysis_state(),
             call.services.archive.analysis(call.requester, call.request.read_analysis().game_id(),
                                            call.session.weak_from_this()));
       }},
      {Request::kAnnotate, kMember, costs<1>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_annotations(),
                       call.services.archive.annotate(call.requester, call.request.annotate()));
       },
       RateLimit::kChanges},
      {Request::kWriteMemoir, kMember, costs<5>,
       [](SocketCall& call) {
         return answer(
             call.reply.mutable_memoirs(),
             call.services.archive.write_memoir(call.requester, call.request.write_memoir()));
       },
       RateLimit::kChanges},
      {Request::kSetCover, kMember, costs<1>,
       [](SocketCall& call) {
         return call.services.archive.set_cover(call.user(), call.request.set_cover());
       },
       RateLimit::kChanges},
      {Request::kDeleteAnnotation, kMember, costs<1>,
       [](SocketCall& call) {
         return answer(call.reply.mutable_annotations(),
                       call.services.archive.delete_annotation(call.requester,
                                                               call.request.delete_annotation()));
       },
       RateLimit::kChanges},
  };
}

}  // namespace halfbound::server
