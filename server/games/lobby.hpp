#pragma once

#include <memory>
#include <unordered_map>

#include "server/games/visitor.hpp"

namespace halfbound::server {

/// The visitors who are following their lists of games.
class Lobby {
 public:
  void follow(const std::shared_ptr<Visitor>& visitor);
  /// Tells the game's players that its summary has changed.
  void announce(const GameRow& game);
  void forget_the_departed();

 private:
  std::unordered_multimap<std::string, std::weak_ptr<Visitor>> by_user_;
};

}  // namespace halfbound::server
