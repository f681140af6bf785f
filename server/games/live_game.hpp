#pragma once

#include <map>
#include <memory>

#include "rules/core/errors.hpp"
#include "server/games/computer.hpp"
#include "server/games/draft.hpp"
#include "server/games/lobby.hpp"
#include "server/games/stand_in.hpp"
#include "server/games/turnstile.hpp"

namespace halfbound::server {

/// What every game works with.
struct Services {
  Store& store;
  Lobby& lobby;
  Computer& computer;
  std::chrono::minutes stand_in_after;
  std::int64_t started_ms;
  Clock clock;
};

/// One game in memory. It loads itself on first use, and takes its requests one at a time. Each
/// throws Refused, or StoreError if it may be tried again; whoever awaits one keeps the game alive.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  /// A copy for the computer to think over, while the game itself serves other requests.
  struct ComputersTurn {
    Game game;
    SeatRow seat;
    std::uint64_t seed;
  };

  LiveGame(const Services& services, std::string id) : services_(services), id_(std::move(id)) {}

  /// Sends the reply itself, so that no Update can overtake it. Returns the seat.
  awaitable<std::uint32_t> watch(std::shared_ptr<Visitor> visitor, const pb::Watch& request,
                                 std::uint32_t request_id);
  void unwatch(const Visitor& visitor, std::uint32_t seat);
  [[nodiscard]] bool watched() const { return !watchers_.empty(); }

  /// Commits the order, and then tells those who are watching.
  awaitable<pb::Accepted> order(const User& user, const pb::SendOrder& request);
  awaitable<pb::Preview> preview(const User& user, const pb::AskPreview& request);
  /// Seats the user, unless the invitation has been spent on someone else.
  awaitable<GameRow> accept(const User& user, const std::string& invitation);

  awaitable<GameRow> seat_computer(const User& user, const pb::SeatComputer& request);
  void rename(const User& user);

  /// Empty unless the game is waiting for a seat that the computer plays.
  awaitable<std::optional<ComputersTurn>> computers_turn();
  /// Whether everyone has heard of it. If the game has moved on meanwhile, nothing is done.
  awaitable<bool> computers_order(const pb::Command& command);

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
  /// Commits it, and then tells those who are watching. Returns its public step.
  awaitable<std::uint32_t> carry_out(const pb::Command& command);
  awaitable<GameRow> change_seat(SeatRow changed);
  Absence absence_of(const SeatRow& seat);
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
  /// By seat: when its player last gave an order or stopped watching.
  std::map<std::uint32_t, std::int64_t> last_seen_ms_;
};

Refused no_such_game();
Refused invitation_spent();

}  // namespace halfbound::server
