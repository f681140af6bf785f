#pragma once

#include "server/games/draft.hpp"

// Undo, agreed draws and leave. Each of these throws Refused.
namespace halfbound::server {

/// Without consent.
void undo(Draft& draft, const pb::Command& command);
void make_offer(Draft& draft, const User& user, const pb::MakeOffer& request);
void answer_offer(Draft& draft, const User& user, const pb::AnswerOffer& request);
void take_leave(Draft& draft, const User& user, const pb::TakeLeave& request);

}  // namespace halfbound::server
