#pragma once

#include <memory>

#include "rules/core/errors.hpp"
#include "server/games/draft.hpp"
#include "server/games/lobby.hpp"
#include "server/games/turnstile.hpp"

namespace halfbound::server {

/// What every game works with.
struct Services {
  Store& store;
  Lobby& lobby;
  Clock clock;
};

/// One game in memory. It loads itself on first use, and takes its requests one at a time. Each
/// throws Refused, or StoreError if it may be tried again; whoever awaits one keeps the game alive.
class LiveGame {
 public:
  LiveGame(const Services& services, std::string id) : services_(services), id_(std::move(id)) {}

  /// Sends the reply itself, so that no Update can overtake it. Returns the seat.
  awaitable<std::uint32_t> watch(std::shared_ptr<Visitor> visitor, const pb::Watch& request,
                                 std::uint32_t request_id);
  void unwatch(const Visitor& visitor, std::uint32_t seat);

  /// Commits the order, and then tells those who are watching.
  awaitable<pb::Accepted> order(const User& user, const pb::SendOrder& request);
  awaitable<pb::Preview> preview(const User& user, const pb::AskPreview& request);
  /// Seats the user, unless the invitation has been spent on someone else.
  awaitable<GameRow> accept(const User& user, const std::string& invitation);

 private:
  struct Watcher {
    std::weak_ptr<Visitor> visitor;
    std::uint32_t seat;
    Side side;
  };

  /// Waits for its turn, and for the game to be loaded.
  awaitable<Turnstile::Pass> enter();
  awaitable<void> load();
  awaitable<void> commit(Store::Work work);
  /// Runs rules. If they fail, this game stops and no other does.
  template <class Rules>
  auto guarded(const Rules& rules);
  [[noreturn]] void stop(const std::exception& cause);

  LoadedGame& loaded() { return *loaded_; }
  const SeatRow& first_seat(const User& user);
  const SeatRow& own_seat(const User& user, std::uint32_t id);
  void tell(Draft& draft);

  const Services& services_;
  std::string id_;
  Turnstile turnstile_;
  std::unique_ptr<LoadedGame> loaded_;
  /// Set after a failed commit: what is in memory may not be what is stored.
  bool in_doubt_ = false;
  bool stopped_ = false;
  std::vector<Watcher> watchers_;
};

Refused no_such_game();
Refused invitation_spent();

}  // namespace halfbound::server
