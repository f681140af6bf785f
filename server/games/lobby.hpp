#pragma once

#include <memory>
#include <unordered_map>

#include "server/games/visitor.hpp"

namespace halfbound::server {

/// The visitors who are following lists of games, or their campaigns.
class Lobby {
 public:
  void follow(const std::shared_ptr<Visitor>& visitor, pb::Scope scope);
  /// Those who follow that user's own.
  [[nodiscard]] Visitors visitors_of(const std::string& user) const;
  /// Those who follow the game as one of their own, and if `club`, those who follow the club's.
  [[nodiscard]] Visitors followers_of(const GameRow& game, bool club) const;
  void forget_the_departed();

 private:
  /// Followers of the club's list are under a key that is no user's id.
  std::unordered_multimap<std::string, std::weak_ptr<Visitor>> by_user_;
};

}  // namespace halfbound::server
