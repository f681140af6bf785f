#pragma once

#include <unordered_map>

#include "server/games/live_game.hpp"
#include "server/games/shelf.hpp"

namespace halfbound::server {

/// Makes the key for a new game's dice.
using DiceKeys = std::function<std::string()>;

/// All the games of a server.
class Hall {
 public:
  Hall(Store& store, Computer& computer, Library library, Clock clock, DiceKeys dice_keys,
       std::chrono::minutes stand_in_after);

  /// Takes up the games that were waiting for the computer when the server last stopped.
  awaitable<void> resume();

  Shelf& shelf() { return shelf_; }

  awaitable<pb::GameSummary> create(const Visitor& visitor, const pb::CreateGame& request);
  /// The visitor follows the list from then on.
  awaitable<pb::GameList> list(std::shared_ptr<Visitor> visitor);
  awaitable<pb::Invitation> read_invitation(const Visitor& visitor, const std::string& token);
  awaitable<pb::GameSummary> accept_invitation(const Visitor& visitor, const std::string& token);

  /// Brings the games in memory up to date with a name that has been stored.
  void rename(const User& user);

  /// It stays in memory for as long as the result is held. Whether it exists shows on first use.
  std::shared_ptr<LiveGame> game(const std::string& id);

  /// Drops the games that nobody has held since the last call.
  void tidy();

 private:
  struct Entry {
    std::shared_ptr<LiveGame> game;
    bool idle = false;
  };

  awaitable<GameRow> game_with_invitation(const std::string& token);

  Shelf shelf_;
  DiceKeys dice_keys_;
  Lobby lobby_;
  Services services_;
  std::unordered_map<std::string, Entry> games_;
};

}  // namespace halfbound::server
