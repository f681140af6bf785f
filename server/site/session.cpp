#include "server/site/session.hpp"

#include <fmt/core.h>

namespace halfbound::server {
namespace {

using Request = pb::ClientMessage;

constexpr std::size_t kMostWatched = 16;

bool open_to_all(const Request& request) {
  return request.has_ping() || request.has_list_scenarios() || request.has_read_invitation();
}

/// Those that read a whole game or list count for more.
double cost_of(const Request& request) {
  return request.has_watch() || request.has_list_games() || request.has_list_scenarios() ? 10 : 1;
}

}  // namespace

Session::Session(Hall& hall, RateLimits& limits, Caller caller, std::shared_ptr<net::Socket> socket)
    : hall_(hall), limits_(limits), caller_(std::move(caller)), socket_(std::move(socket)) {
  pb::ServerMessage message;
  pb::Welcome& welcome = *message.mutable_welcome();
  if (!caller_.user.id.empty()) {
    welcome.mutable_user()->set_id(caller_.user.id);
    welcome.mutable_user()->set_name(caller_.user.name);
  }
  socket_->send(encode(message, caller_.encoding));
}

Session::~Session() {
  for (const auto& [watched, game] : watching_) game->unwatch(*this, watched.second);
}

void Session::send(const pb::ServerMessage& message) {
  socket_->send(encode(message, caller_.encoding));
}

void Session::refuse(std::uint32_t request_id, const std::exception& error) {
  pb::ServerMessage reply;
  reply.set_request_id(request_id);
  *reply.mutable_refusal() = refusal_for(error);
  send(reply);
  if (limits_.enforced && !refusals_.spend(1, std::chrono::steady_clock::now())) hang_up();
}

void Session::on_message_too_large() {
  refuse(0, Refused(pb::REFUSAL_CODE_TOO_LARGE,
                    fmt::format("A message may be at most {} bytes.", net::kLargestMessage)));
}

awaitable<void> Session::on_message(const std::string& message, bool is_text) {
  Request request;
  try {
    read(message, is_text, request);
    admit(request);
    co_await serve(request);
  } catch (const std::exception& error) {
    refuse(request.request_id(), error);
  }
}

void Session::read(const std::string& message, bool is_text, Request& request) const {
  if (is_text != (caller_.encoding == Encoding::kJson)) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED,
                  is_text ? "This subprotocol takes binary frames, not text."
                          : "This subprotocol takes text frames, not binary.");
  }
  Request whole;
  decode(message, caller_.encoding, whole);
  request = std::move(whole);
}

void Session::admit(const Request& request) {
  const auto now = std::chrono::steady_clock::now();
  if (limits_.enforced && !messages_.spend(cost_of(request), now)) {
    throw Refused(pb::REFUSAL_CODE_TOO_FAST, "Too many messages at once. Wait a moment.");
  }
  if (request.kind_case() == Request::KIND_NOT_SET) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED,
                  "The message asks for nothing that this server knows.");
  }
  if (user().id.empty() && !open_to_all(request)) {
    throw Refused(pb::REFUSAL_CODE_NOT_SIGNED_IN, "Give your name first.");
  }
  if (limits_.enforced && request.has_create_game() &&
      !limits_.games_by_user.spend(user().id, now)) {
    throw Refused(pb::REFUSAL_CODE_TOO_FAST,
                  "You have started many games. Wait a little before the next.");
  }
}

awaitable<void> Session::serve(const Request& request) {
  pb::ServerMessage reply;
  reply.set_request_id(request.request_id());
  if (request.has_send_order()) {
    const auto game = hall_.game(request.send_order().game_id());
    *reply.mutable_accepted() = co_await game->order(user(), request.send_order());
  } else if (request.has_ask_preview()) {
    const auto game = hall_.game(request.ask_preview().game_id());
    *reply.mutable_preview() = co_await game->preview(user(), request.ask_preview());
  } else if (request.has_watch()) {
    co_return co_await watch(request);
  } else if (request.has_list_scenarios()) {
    *reply.mutable_scenario_list() = co_await hall_.shelf().list(user());
  } else if (request.has_list_games()) {
    *reply.mutable_game_list() = co_await hall_.list(shared_from_this());
  } else if (request.has_create_game()) {
    *reply.mutable_game_summary() = co_await hall_.create(*this, request.create_game());
  } else if (request.has_seat_computer()) {
    const auto game = hall_.game(request.seat_computer().game_id());
    *reply.mutable_game_summary() =
        summary(co_await game->seat_computer(user(), request.seat_computer()));
  } else if (request.has_read_invitation()) {
    *reply.mutable_invitation() =
        co_await hall_.read_invitation(*this, request.read_invitation().token());
  } else if (request.has_accept_invitation()) {
    *reply.mutable_game_summary() =
        co_await hall_.accept_invitation(*this, request.accept_invitation().token());
  } else {
    if (request.has_unwatch()) unwatch(request.unwatch());
    reply.mutable_done();
  }
  send(reply);
}

awaitable<void> Session::watch(const Request& request) {
  const std::string& id = request.watch().game_id();
  if (watching_.size() >= kMostWatched && !watching_.contains({id, request.watch().seat()})) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  fmt::format("A socket may watch at most {} seats.", kMostWatched));
  }
  const auto game = hall_.game(id);
  const std::uint32_t seat =
      co_await game->watch(shared_from_this(), request.watch(), request.request_id());
  watching_[{id, seat}] = game;
}

void Session::unwatch(const pb::Unwatch& request) {
  std::erase_if(watching_, [&](const auto& entry) {
    const auto& [game, seat] = entry.first;
    const bool named = game == request.game_id() && (request.seat() == 0 || request.seat() == seat);
    if (named) entry.second->unwatch(*this, seat);
    return named;
  });
}

}  // namespace halfbound::server
