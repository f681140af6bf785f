#pragma once

#include "tests/server/club/table.hpp"

namespace halfbound::test {

/// A campaign on a running server: the valley of the rules' tests, unless another file is given.
class Season {
 public:
  Season(const RunningServer& server, Client& its_umpire, const std::string& text = "");

  /// The faction is 1 or 2.
  [[nodiscard]] std::string token_for(int faction) const { return tokens_.at(faction - 1); }
  void enlist(Client& member, int faction) const;

  pb::ServerMessage send(Client& sender, const std::string& command, std::string command_id = "");
  /// These three must be accepted.
  pb::CampaignRoom rule(const std::string& command);
  pb::CampaignRoom order(Client& member, int turn, const std::vector<std::string>& orders);
  pb::CampaignRoom arrange(const std::string& arrangement);

  pb::CampaignRoom read(Client& reader, const std::string& more = "") const;
  /// Reads it as the umpire at each change, until the condition holds.
  pb::CampaignRoom await(const std::function<bool(const pb::CampaignRoom&)>& condition);
  pb::CampaignRoom await_turn(int turn);

  Client& umpire;
  std::string id;

 private:
  std::vector<std::string> tokens_;
  int commands_ = 0;
};

/// The valley, begun, with Ann for the Reds and Ben for the Blues.
struct ValleyClub {
  explicit ValleyClub(const RunningServer& server, const std::string& terms = "",
                      const std::string& text = "");

  /// Van attacks Guard at Ford. Returns the game's id.
  std::string join_battle();
  void reconnect(const RunningServer& server);

  Client umpire;
  Client ann;
  Client ben;
  Season season;
};

/// "3", "removed", or "unknown".
std::string losses_of(const pb::CampaignRoom& room, const std::string& unit);

}  // namespace halfbound::test
