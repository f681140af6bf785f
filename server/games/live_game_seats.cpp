// Who plays each seat of a live game.
#include <algorithm>

#include "server/games/live_game.hpp"

namespace halfbound::server {

awaitable<GameRow> LiveGame::accept(const User& user, const std::string& invitation) {
  const Turnstile::Pass pass = co_await enter();
  const GameRow& row = loaded().row;
  const auto seat = std::ranges::find(row.seats, invitation, &SeatRow::invitation);
  if (seat == row.seats.end()) throw no_such_game();
  if (seat->user.id == user.id) co_return row;
  if (!seat->user.id.empty()) throw invitation_spent();
  SeatRow filled = *seat;
  filled.user = user;
  filled.computer = 0;
  co_return co_await change_seat(filled);
}

awaitable<GameRow> LiveGame::seat_computer(const User& user, const pb::SeatComputer& request) {
  const Turnstile::Pass pass = co_await enter();
  first_seat(user);
  const GameRow& row = loaded().row;
  const auto seat = std::ranges::find(row.seats, request.seat(), &SeatRow::id);
  if (seat == row.seats.end()) throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is no such seat.");
  if (loaded().game.over()) throw game_over();
  SeatRow changed = *seat;
  changed.computer =
      level_granted(*seat, user.id, request.level(), absence_of(*seat), services_.stand_in_after);
  if (changed.computer == seat->computer) co_return row;
  co_return co_await change_seat(changed);
}

Absence LiveGame::absence_of(const SeatRow& seat) {
  const auto& questions = loaded().game.pending().questions();
  Absence absence{std::ranges::count(questions, side_of(seat), &pb::Question::side) > 0};
  if (std::ranges::count(watchers_, seat.id, &Watcher::seat) > 0) return absence;
  const std::int64_t since =
      std::max({loaded().row.updated_ms, services_.started_ms, last_seen_ms_[seat.id]});
  absence.away = std::chrono::milliseconds(services_.clock() - since);
  return absence;
}

awaitable<GameRow> LiveGame::change_seat(SeatRow changed) {
  if (loaded().game.over()) throw game_over();
  GameRow row = loaded().row;
  *std::ranges::find(row.seats, changed.id, &SeatRow::id) = changed;
  row.due_ms = computer_awaited(row, loaded().game) == nullptr ? 0 : services_.clock();
  const auto write = [&](Database& database) {
    persistence::save_seat(database, id_, changed);
    persistence::save_standing(database, row);
  };
  co_await commit(write);

  loaded().row = row;
  for (const Watcher& watcher : watchers_) {
    if (const auto visitor = watcher.visitor.lock()) visitor->send_summary(row);
  }
  services_.lobby.announce(row);
  if (row.due_ms != 0) services_.computer.rouse(shared_from_this());
  co_return row;
}

void LiveGame::rename(const User& user) {
  if (!loaded_) return;
  for (SeatRow& seat : loaded().row.seats) {
    if (seat.user.id == user.id) seat.user = user;
  }
}

}  // namespace halfbound::server
