#include "tests/server/campaigns/season.hpp"

#include <nlohmann/json.hpp>

#include "tests/rules/campaign/valley.hpp"

namespace halfbound::test {
namespace {

pb::CampaignRoom room_in(const pb::ServerMessage& reply) {
  REQUIRE(refusal_in(reply) == "not refused");
  return reply.campaign_room();
}

}  // namespace

Season::Season(const RunningServer& server, Client& its_umpire, const std::string& text)
    : umpire(its_umpire) {
  const HttpReply reply =
      server.api("POST", "campaigns", text.empty() ? valley_with() : text, umpire.token());
  INFO(reply.body);
  REQUIRE(reply.status == 200);
  id = nlohmann::json::parse(reply.body).at("campaignId");
  const pb::CampaignRoom room = read(umpire);
  for (const std::string& url : room.invitation_urls())
    tokens_.push_back(url.substr(url.rfind('/') + 1));
}

void Season::enlist(Client& member, int faction) const {
  room_in(member.ask(fmt::format("join_campaign {{ token: '{}' }}", token_for(faction))));
}

pb::ServerMessage Season::send(Client& sender, const std::string& command, std::string command_id) {
  if (command_id.empty()) command_id = fmt::format("command-{}", ++commands_);
  return sender.ask(
      fmt::format("send_campaign_command {{ campaign_id: '{}' command_id: '{}' command {{ {} }} }}",
                  id, command_id, command));
}

pb::CampaignRoom Season::rule(const std::string& command) { return room_in(send(umpire, command)); }

pb::CampaignRoom Season::order(Client& member, int turn, const std::vector<std::string>& orders) {
  std::string text;
  for (const std::string& each : orders) text += "orders {" + each + "} ";
  return room_in(send(member, fmt::format("give_orders {{ turn: {} {} }}", turn, text)));
}

pb::CampaignRoom Season::arrange(const std::string& arrangement) {
  return room_in(
      umpire.ask(fmt::format("arrange_campaign {{ campaign_id: '{}' {} }}", id, arrangement)));
}

pb::CampaignRoom Season::read(Client& reader, const std::string& more) const {
  return room_in(reader.ask(fmt::format("read_campaign {{ campaign_id: '{}' {} }}", id, more)));
}

pb::CampaignRoom Season::await(const std::function<bool(const pb::CampaignRoom&)>& condition) {
  for (;;) {
    umpire.pushes.clear();
    pb::CampaignRoom room = read(umpire);
    if (condition(room)) return room;
    receive_until(umpire, [this] {
      return std::ranges::any_of(umpire.pushes, &pb::ServerMessage::has_campaign_changed);
    });
  }
}

pb::CampaignRoom Season::await_turn(int turn) {
  return await(
      [turn](const pb::CampaignRoom& room) { return room.now().progress().turn() == turn; });
}

ValleyClub::ValleyClub(const RunningServer& server, const std::string& terms,
                       const std::string& text)
    : umpire(server, server.guest("Umpire")),
      ann(server, server.guest("Ann")),
      ben(server, server.guest("Ben")),
      season(server, umpire, text) {
  season.enlist(ann, 1);
  season.enlist(ben, 2);
  season.arrange("terms {" + terms + "}");
  season.rule("begin {}");
}

std::string ValleyClub::join_battle() {
  season.order(ann, 1, {"force: 1 march: 2", "force: 3 hold {}"});
  const pb::CampaignRoom room = season.order(ben, 1, {"force: 2 hold {}", "force: 4 hold {}"});
  REQUIRE(room.games_size() == 1);
  return room.games(0).game_id();
}

void ValleyClub::reconnect(const RunningServer& server) {
  for (Client* client : {&umpire, &ann, &ben}) client->reconnect(server);
}

std::string losses_of(const pb::CampaignRoom& room, const std::string& unit) {
  for (const pb::RosterEntry& entry : room.now().roster()) {
    if (entry.unit().name() != unit) continue;
    const pb::Condition& condition = entry.unit().condition();
    return condition.removed() ? "removed" : std::to_string(condition.losses());
  }
  return "unknown";
}

}  // namespace halfbound::test
