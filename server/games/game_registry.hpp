#pragma once

#include <unordered_map>

#include "server/games/computer.hpp"
#include "server/games/live_game.hpp"
#include "server/library/scenario_library.hpp"

namespace halfbound::server {

/// Makes the key for a new game's dice.
using DiceKeys = std::function<std::string()>;

/// All the games of a server.
class GameRegistry {
 public:
  GameRegistry(Store& store, Computer& computer, Timekeeper& timekeeper, ScenarioLibrary& library,
               DiceKeys dice_keys, std::chrono::minutes stand_in_after,
               boost::asio::any_io_executor network);

  /// Sets the stored alarms, and runs them until the timekeeper is stopped.
  awaitable<void> run();

  /// The function may be called on any thread.
  [[nodiscard]] const DiceKeys& dice_keys() const { return dice_keys_; }
  [[nodiscard]] Computer& computer() const { return context_.computer; }
  /// The listener is given a campaign's id when one of its battles has ended or been deleted.
  void on_battle_ended(std::function<void(const std::string&)> listener) {
    context_.battle_ended = std::move(listener);
  }

  /// See GameContext::stopped.
  void on_stopped(std::function<void(const std::string&, const std::string&)> listener) {
    context_.stopped = std::move(listener);
  }

  awaitable<GameRow> create(const Account& user, const pb::CreateGame& request);
  awaitable<GameRow> rematch(const User& user, const std::string& id);
  /// Tells the lobby of a new game that has been stored, and wakes the game if work is due.
  void announce_new(const GameRow& row);
  /// From then on, the client is sent changes to the list.
  awaitable<pb::GameList> list(std::shared_ptr<Client> client, const pb::ListGames& request);
  awaitable<pb::Invitation> read_invitation(const Client& client, const std::string& token);
  awaitable<GameRow> accept_invitation(const User& user, const std::string& token);

  /// Brings the games in memory up to date with a change to a user that has been stored.
  void reread_seats_of(const std::string& user);
  /// Goes over a game that is marked for review. A failure is tried again later.
  awaitable<void> review(const std::string& id);
  /// Brings one game in memory up to date, after a change to its campaign.
  void reread(const std::string& id);

  /// The game stays in memory while the result is held. An unknown id is refused on first use.
  std::shared_ptr<LiveGame> game(const std::string& id);
  /// The number of games in memory.
  [[nodiscard]] std::size_t size() const { return games_.size(); }

  /// Drops the games that nobody has held since the last call.
  void prune();

 private:
  struct Entry {
    std::shared_ptr<LiveGame> game;
    bool idle = false;
  };

  SealedChange new_game(const Opening& opening, const User& host, const pb::CreateGame& request,
                        const GameEdit* rematch_of = nullptr);
  awaitable<Opening> opening_to_refight(const Account& user, const pb::CreateGame& request);
  void wake(const std::string& id);
  awaitable<GameRow> game_with_invitation(const std::string& token);

  ScenarioLibrary& library_;
  DiceKeys dice_keys_;
  boost::asio::any_io_executor network_;
  Lobby lobby_;
  BattlefieldCache fields_;
  WorkerPool workers_{2, Priority::kNormal};
  GameContext context_;
  std::unordered_map<std::string, Entry> games_;
};

}  // namespace halfbound::server
