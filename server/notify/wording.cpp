#include "server/notify/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "halfbound/v1/campaign_room.pb.h"
#include "halfbound/v1/summary.pb.h"

namespace halfbound::server {
namespace {

using persistence::Letter;

/// "Germantown, 1777, against A and B"
std::string battle_of(const Addressee& to, const pb::Standing& standing, int side) {
  std::vector<std::string> opponents;
  for (const persistence::SeatRow& seat : to.game->seats) {
    if (seat.side == side) continue;
    if (!seat.user.id.empty()) opponents.push_back(seat.user.name);
    if (seat.user.id.empty() && seat.computer != 0) opponents.emplace_back("the computer");
  }
  if (opponents.empty()) return standing.title();
  return fmt::format("{}, against {}", standing.title(), fmt::join(opponents, " and "));
}

std::optional<Wording> about_a_game(Letter letter, const Addressee& to,
                                    const std::string& base_url) {
  pb::Standing standing;
  if (!to.game || !standing.ParseFromString(to.game->standing)) return std::nullopt;
  const auto seat = std::ranges::find(to.game->seats, to.account.id,
                                      [](const auto& each) { return each.user.id; });
  if (seat == to.game->seats.end() || standing.has_result() != (letter == Letter::kGameOver))
    return std::nullopt;
  const std::string battle = battle_of(to, standing, seat->side);
  Wording wording{
      "your_turn",
      "Your turn",
      standing.title(),
      fmt::format("{}: the game is waiting for you in turn {}.", battle, standing.turn()),
      to.game->id,
      fmt::format("{}/games/{}", base_url, to.game->id)};
  if (letter == Letter::kClockLow) {
    wording.event = "clock_low";
    wording.heading = "Your clock is low";
    wording.text = battle + ": your side's clock is running out.";
  } else if (letter == Letter::kCampaign) {
    wording.event = "battle_joined";
    wording.heading = "A battle is joined";
    wording.text =
        fmt::format("{}: you command in a battle of {}.", battle, to.game->entry.campaign);
  } else if (letter == Letter::kGameOver) {
    const int winner = standing.result().winner();
    const char* outcome = winner == seat->side ? "your side has won" : "your side has lost";
    wording.event = "game_over";
    wording.heading = "Game over";
    wording.text = fmt::format("{}: {}.", battle, winner == 0 ? "it is a draw" : outcome);
  }
  return wording;
}

std::optional<Wording> about_a_campaign(const persistence::CampaignRow& campaign, const Account& to,
                                        const std::string& base_url) {
  const auto member =
      std::ranges::find(campaign.members, to.id, [](const auto& each) { return each.user.id; });
  pb::CampaignStanding standing;
  if (member == campaign.members.end() || (!member->awaited && !campaign.finished) ||
      !standing.ParseFromString(campaign.standing))
    return std::nullopt;
  Wording wording{"orders_due",
                  "Your orders are due",
                  standing.title(),
                  fmt::format("{}: turn {} is waiting for your orders.", standing.title(),
                              standing.progress().turn()),
                  "",
                  fmt::format("{}/campaigns/{}", base_url, campaign.id)};
  if (!campaign.finished) return wording;
  const int winner = standing.progress().winner();
  const char* outcome =
      winner == member->faction ? "your faction has won" : "your faction has lost";
  wording.event = "campaign_over";
  wording.heading = "The campaign is over";
  wording.text = fmt::format("{}: {}.", standing.title(), winner == 0 ? "it is a draw" : outcome);
  return wording;
}

}  // namespace

std::optional<Wording> wording_of(Letter letter, const Addressee& to, const Links& links,
                                  const std::string& base_url, std::int64_t now_ms) {
  switch (letter) {
    case Letter::kTest:
      return Wording{"test", "A test", "", "Notices from Halfbound will reach you here.",
                     "",     base_url};
    case Letter::kResetPassword:
      return Wording{
          "reset",
          "A new password",
          "",
          fmt::format("Someone asked for a new password for {}. If it was you, follow this link "
                      "within {} hours. If not, you need do nothing.",
                      to.account.name, Links::kByMail.count()),
          "",
          base_url + links.path(Links::Purpose::kReset, to.account, after(now_ms, Links::kByMail))};
    case Letter::kConfirmEmail:
      if (to.account.email_confirmed) return std::nullopt;
      // It goes to an address that may be a stranger's, so it carries nothing that a user wrote.
      return Wording{"confirm",
                     "Confirm your address",
                     "",
                     "Someone gave this address to a Halfbound club. If it was you, follow this "
                     "link. If not, you will hear no more.",
                     "",
                     base_url + links.path(Links::Purpose::kConfirm, to.account,
                                           after(now_ms, Links::kByHand))};
    default:
      if (to.campaign) return about_a_campaign(*to.campaign, to.account, base_url);
      return about_a_game(letter, to, base_url);
  }
}

}  // namespace halfbound::server
