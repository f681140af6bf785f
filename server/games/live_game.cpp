#include "server/games/live_game.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "persistence/steps.hpp"

namespace halfbound::server {
namespace {

constexpr std::int64_t kMostSteps = 100'000;
constexpr std::size_t kLongestOrderId = 64;

Refused game_stopped() {
  return {pb::REFUSAL_CODE_GAME_STOPPED,
          "A fault in the server has stopped this game. What was played is stored."};
}

pb::Command command_for(const pb::SendOrder& request, const SeatRow& seat) {
  const std::string& id = request.order_id();
  const auto allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  if (id.empty() || id.size() > kLongestOrderId || !std::ranges::all_of(id, allowed)) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED,
                  "An order id is 1 to 64 letters, digits, hyphens or underscores.");
  }
  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_SEAT);
  command.mutable_author()->set_seat(seat.id);
  command.mutable_author()->set_side(side_of(seat));
  command.set_order_id(id);
  command.set_prompt_id(request.prompt_id());
  *command.mutable_order() = request.order();
  command.set_span(request.span());
  return command;
}

pb::Accepted accepted(const pb::Command& command, std::uint32_t step, bool repeat) {
  pb::Accepted reply;
  reply.set_order_id(command.order_id());
  reply.set_step(step);
  reply.set_repeat(repeat);
  return reply;
}

}  // namespace

Refused no_such_game() { return {pb::REFUSAL_CODE_NOT_FOUND, "There is no such game."}; }

Refused invitation_spent() {
  return {pb::REFUSAL_CODE_INVITATION_SPENT,
          "Someone has already taken the seat that this link was for."};
}

void LiveGame::stop(const std::exception& cause) {
  spdlog::error("game {} is stopped: {}", id_, cause.what());
  stopped_ = true;
  throw game_stopped();
}

template <class Rules>
auto LiveGame::guarded(const Rules& rules) {
  try {
    return rules();
  } catch (const Refused&) {
    throw;
  } catch (const std::exception& error) {
    stop(error);
  }
}

awaitable<Turnstile::Pass> LiveGame::enter() {
  Turnstile::Pass pass = co_await turnstile_.enter();
  if (stopped_) throw game_stopped();
  if (!loaded_ || in_doubt_) co_await load();
  co_return pass;
}

awaitable<void> LiveGame::load() {
  const auto read = [this](Database& database) { return load_game(database, id_); };
  std::optional<LoadedGame> found;
  try {
    found = co_await services_.store.read(read);
  } catch (const std::logic_error& error) {
    stop(error);
  }
  if (!found) throw no_such_game();
  if (loaded_ && loaded_->steps != found->steps) {
    for (const Watcher& watcher : std::exchange(watchers_, {})) {
      if (const auto visitor = watcher.visitor.lock()) visitor->hang_up();
    }
  }
  loaded_ = std::make_unique<LoadedGame>(std::move(*found));
  in_doubt_ = false;
}

awaitable<void> LiveGame::commit(Store::Work work) {
  in_doubt_ = true;
  co_await services_.store.write(std::move(work));
  in_doubt_ = false;
}

const SeatRow& LiveGame::first_seat(const User& user) {
  for (const SeatRow& seat : loaded().row.seats) {
    if (seat.user.id == user.id) return seat;
  }
  throw Refused(pb::REFUSAL_CODE_FORBIDDEN, "You have no seat in that game.");
}

const SeatRow& LiveGame::own_seat(const User& user, std::uint32_t id) {
  for (const SeatRow& seat : loaded().row.seats) {
    if (seat.id == id && seat.user.id == user.id) return seat;
  }
  throw Refused(pb::REFUSAL_CODE_FORBIDDEN, "That is not your seat.");
}

awaitable<std::uint32_t> LiveGame::watch(std::shared_ptr<Visitor> visitor, const pb::Watch& request,
                                         std::uint32_t request_id) {
  const Turnstile::Pass pass = co_await enter();
  const SeatRow& seat =
      request.seat() == 0 ? first_seat(visitor->user()) : own_seat(visitor->user(), request.seat());
  const auto read = [&](Database& database) {
    return history_for(persistence::read_steps(database, id_), seat,
                       request.has_seen_step() ? std::optional(request.seen_step()) : std::nullopt);
  };
  pb::ServerMessage reply;
  reply.set_request_id(request_id);
  pb::Watching& watching = *reply.mutable_watching();
  watching = co_await services_.store.read(read);
  *watching.mutable_game() = visitor->summary(loaded().row);
  watching.set_seat(seat.id);
  if (auto prompt = guarded([&] { return loaded().game.prompt(side_of(seat)); })) {
    *watching.mutable_prompt() = std::move(*prompt);
  }
  unwatch(*visitor, seat.id);
  watchers_.push_back({visitor, seat.id, side_of(seat)});
  visitor->send(reply);
  co_return seat.id;
}

void LiveGame::unwatch(const Visitor& visitor, std::uint32_t seat) {
  std::erase_if(watchers_, [&](const Watcher& watcher) {
    const auto other = watcher.visitor.lock();
    return !other || (other.get() == &visitor && watcher.seat == seat);
  });
}

awaitable<pb::Accepted> LiveGame::order(const User& user, const pb::SendOrder& request) {
  const Turnstile::Pass pass = co_await enter();
  LoadedGame& now = loaded();
  const pb::Command command = command_for(request, own_seat(user, request.seat()));
  if (const auto step = now.receipts.find(command)) co_return accepted(command, *step, true);
  if (now.steps >= kMostSteps && !command.order().has_resign()) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  "This game is as long as a game may be. It can only be resigned.");
  }

  const std::int64_t time = services_.clock();
  Draft made = guarded([&] { return draft(now, command, time); });
  const std::string standing = standing_of(made.game);
  const bool listed_change = standing != now.row.standing;
  const auto write = [&](Database& database) {
    persistence::append_steps(database, id_, now.steps, made.payloads);
    if (listed_change) persistence::set_standing(database, id_, standing, time);
  };
  co_await commit(write);

  now.game = std::move(made.game);
  now.steps += std::ssize(made.payloads);
  now.receipts.add(command, made.public_step);
  tell(made);
  if (listed_change) {
    now.row.standing = standing;
    now.row.updated_ms = time;
    services_.lobby.announce(now.row);
  }
  co_return accepted(command, made.public_step, false);
}

void LiveGame::tell(Draft& draft) {
  for (const Side side : {kAttacker, kDefender}) {
    if (draft.update_for(side).steps().empty()) continue;
    pb::ServerMessage message;
    *message.mutable_update() = std::move(draft.update_for(side));
    for (const Watcher& watcher : watchers_) {
      const auto visitor = watcher.visitor.lock();
      if (!visitor || watcher.side != side) continue;
      message.mutable_update()->set_seat(watcher.seat);
      visitor->send(message);
    }
  }
}

awaitable<pb::Preview> LiveGame::preview(const User& user, const pb::AskPreview& request) {
  const Turnstile::Pass pass = co_await enter();
  const Side side = side_of(own_seat(user, request.seat()));
  co_return guarded([&] { return loaded().game.preview(side, request.query()); });
}

awaitable<GameRow> LiveGame::accept(const User& user, const std::string& invitation) {
  const Turnstile::Pass pass = co_await enter();
  GameRow& row = loaded().row;
  const auto seat = std::ranges::find(row.seats, invitation, &SeatRow::invitation);
  if (seat == row.seats.end()) throw no_such_game();
  if (seat->user.id == user.id) co_return row;
  if (!seat->user.id.empty()) throw invitation_spent();
  if (loaded().game.over()) throw Refused(pb::REFUSAL_CODE_GAME_OVER, "The battle is over.");

  const auto write = [&](Database& database) {
    persistence::fill_seat(database, id_, seat->id, user.id);
  };
  co_await commit(write);
  seat->user = user;
  for (const Watcher& watcher : watchers_) {
    if (const auto visitor = watcher.visitor.lock()) visitor->send_summary(row);
  }
  services_.lobby.announce(row);
  co_return row;
}

}  // namespace halfbound::server
