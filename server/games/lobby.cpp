#include "server/games/lobby.hpp"

#include <algorithm>

namespace halfbound::server {

void Lobby::follow(const std::shared_ptr<Visitor>& visitor) {
  const auto [first, last] = by_user_.equal_range(visitor->user().id);
  if (std::none_of(first, last,
                   [&](const auto& entry) { return entry.second.lock() == visitor; })) {
    by_user_.emplace(visitor->user().id, visitor);
  }
}

void Lobby::announce(const GameRow& game) {
  for (auto seat = game.seats.begin(); seat != game.seats.end(); ++seat) {
    const auto same_user = [&](const SeatRow& other) { return other.user.id == seat->user.id; };
    if (std::any_of(game.seats.begin(), seat, same_user)) continue;
    for (auto [entry, last] = by_user_.equal_range(seat->user.id); entry != last; ++entry) {
      if (const auto visitor = entry->second.lock()) visitor->send_summary(game);
    }
  }
}

void Lobby::forget_the_departed() {
  std::erase_if(by_user_, [](const auto& entry) { return entry.second.expired(); });
}

}  // namespace halfbound::server
