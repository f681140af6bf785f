#pragma once

#include <list>
#include <string>
#include <vector>

namespace halfbound::server {

/// The order in which battles are analysed. Askers take turns, a battle each. Of one asker's
/// battles the latest comes first, since that is the one that she is looking at.
class AnalysisQueue {
 public:
  static constexpr std::size_t kMostForOne = 16;
  static constexpr std::size_t kMostAskers = 64;

  /// Throws Refused if there is no room. Several askers may wait for one battle.
  void add(const std::string& asker, const std::string& game);

  [[nodiscard]] bool empty() const { return askers_.empty(); }
  /// The battle whose turn it is. The queue must not be empty.
  [[nodiscard]] std::string next() const { return askers_.front().games.back(); }
  /// Takes out the battle that `next` gave, and ends that asker's turn.
  void finish(const std::string& game);

 private:
  struct Asker {
    std::string id;
    std::vector<std::string> games;
  };

  std::list<Asker> askers_;
};

}  // namespace halfbound::server
