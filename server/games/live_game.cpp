#include "server/games/live_game.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "persistence/steps.hpp"
#include "rules/players/match.hpp"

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
  if (loaded_->row.due_ms != 0) services_.computer.rouse(shared_from_this());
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
  last_seen_ms_[seat] = services_.clock();
  std::erase_if(watchers_, [&](const Watcher& watcher) {
    const auto other = watcher.visitor.lock();
    return !other || (other.get() == &visitor && watcher.seat == seat);
  });
}

awaitable<pb::Accepted> LiveGame::order(const User& user, const pb::SendOrder& request) {
  const Turnstile::Pass pass = co_await enter();
  const SeatRow& seat = own_seat(user, request.seat());
  const pb::Command command = command_for(request, seat);
  if (const auto step = loaded().receipts.find(command)) co_return accepted(command, *step, true);
  if (seat.computer != 0 && !command.order().has_resign() && !loaded().game.over()) {
    throw Refused(pb::REFUSAL_CODE_OUT_OF_TURN,
                  "The computer is playing for you. Take back your seat first.");
  }
  co_return accepted(command, co_await carry_out(command), false);
}

awaitable<std::uint32_t> LiveGame::carry_out(const pb::Command& command) {
  LoadedGame& now = loaded();
  if (now.steps >= kMostSteps && !command.order().has_resign()) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  "This game is as long as a game may be. It can only be resigned.");
  }
  const std::int64_t time = services_.clock();
  Draft made = guarded([&] { return draft(now, command, time); });
  std::optional<GameRow> listed;
  if (std::string standing = standing_of(made.game); standing != now.row.standing) {
    listed = now.row;
    listed->standing = std::move(standing);
    listed->updated_ms = time;
    listed->due_ms = computer_awaited(now.row, made.game) == nullptr ? 0 : time;
  }
  const auto write = [&](Database& database) {
    persistence::append_steps(database, id_, now.steps, made.payloads);
    if (listed) persistence::save_standing(database, *listed);
  };
  co_await commit(write);

  now.game = std::move(made.game);
  now.steps += std::ssize(made.payloads);
  now.receipts.add(command, made.public_step);
  last_seen_ms_[command.author().seat()] = time;
  tell(made);
  if (listed) {
    listed->seats = std::move(now.row.seats);
    now.row = std::move(*listed);
    services_.lobby.announce(now.row);
  }
  if (now.row.due_ms != 0) services_.computer.rouse(shared_from_this());
  co_return made.public_step;
}

awaitable<std::optional<LiveGame::ComputersTurn>> LiveGame::computers_turn() {
  const Turnstile::Pass pass = co_await enter();
  const LoadedGame& now = loaded();
  const SeatRow* seat = computer_awaited(now.row, now.game);
  if (seat == nullptr) co_return std::nullopt;
  ComputersTurn turn{now.game, *seat, players::secret_seed(now.row.dice_key, side_of(*seat))};
  co_return turn;
}

awaitable<bool> LiveGame::computers_order(const pb::Command& command) {
  const Turnstile::Pass pass = co_await enter();
  const LoadedGame& now = loaded();
  const Side side = command.author().side();
  if (seat_for(now.row, side).computer == 0 || !now.game.asks(side, command.prompt_id())) {
    co_return false;
  }
  const std::uint32_t before = now.game.public_steps();
  co_return co_await carry_out(command) > before;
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

}  // namespace halfbound::server
