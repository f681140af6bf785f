#include "server/campaigns/commands.hpp"

#include <fmt/core.h>

#include "rules/core/bounds.hpp"
#include "server/accounts/tokens.hpp"
#include "server/accounts/typed.hpp"
#include "server/campaigns/unasked.hpp"
#include "server/games/clocks.hpp"
#include "server/games/umpiring.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr int kMostMembers = 30;
// So that no member can use up the campaign's steps.
constexpr int kMostSendingsInATurn = 50;
constexpr int kMostOrderHours = 60 * 24;

pb::CampaignCommand tidied(pb::CampaignCommand command) {
  command.set_reason(tidy_reason(command.reason()));
  if (command.has_dispatch())
    command.mutable_dispatch()->set_text(tidy_dispatch(command.dispatch().text()));
  if (command.has_amend_unit()) {
    pb::CampaignUnit& unit = *command.mutable_amend_unit()->mutable_unit();
    unit.set_name(tidy_line(unit.name(), kLongestName, "unit's name"));
    unit.set_group(tidy_line(unit.group(), kLongestName, "battalion's or company's name"));
  }
  if (command.has_give_orders()) {
    for (pb::ForceOrder& order : *command.mutable_give_orders()->mutable_orders()) {
      if (!order.has_split()) continue;
      order.mutable_split()->set_name(
          to_one_line(order.split().name(), kLongestName, "force's name"));
    }
  }
  require_within_bounds(command);
  return command;
}

/// An enemy's force and one that there is not are refused alike.
void require_her_forces(const Season& season, const MemberRow& member,
                        const pb::GiveOrders& given) {
  const auto& forces = season.campaign.situation().forces();
  for (const pb::ForceOrder& order : given.orders()) {
    const auto force = std::ranges::find(forces, order.force(), &pb::Force::id);
    if (force == forces.end() || season.commander_of(*force) != &member)
      throw forbidden("You do not command that force.");
  }
  if (season.times_ordered(member.number) >= kMostSendingsInATurn) {
    throw Refused(
        pb::REFUSAL_CODE_LIMIT,
        fmt::format("You may send orders {} times in a turn. The umpire can still change them.",
                    kMostSendingsInATurn));
  }
}

void require_a_member_for(const Season& season, const pb::GiveCommand& given) {
  const auto& forces = season.campaign.situation().forces();
  const auto force = std::ranges::find(forces, given.force(), &pb::Force::id);
  if (given.commander() == 0 || force == forces.end()) return;
  const auto may_have_it = [&](const MemberRow& member) {
    return member.number == given.commander() && member.faction == force->faction() &&
           !member.user.id.empty();
  };
  if (std::ranges::none_of(season.row.members, may_have_it))
    refuse_if("A force can be given only to a member of its own faction.");
}

/// It can always be brought to an end.
void require_room(const Season& season, const pb::CampaignCommand& command) {
  if (season.campaign.stored_steps() < kMostCampaignSteps || command.has_end()) return;
  if (command.has_settle() && !season.campaign.battle(command.settle().battle()).has_result())
    return;
  throw Refused(pb::REFUSAL_CODE_LIMIT,
                "This campaign is as long as a campaign may be. It can only be ended.");
}

void dismiss(Season& season, std::uint32_t number) {
  const auto member = std::ranges::find(season.row.members, number, &MemberRow::number);
  if (member == season.row.members.end()) return;
  // Or else she could join again.
  season.row.invitations.at(member->faction) = new_secret();
  season.row.members.erase(member);
}

}  // namespace

void require_umpire(const CampaignRow& row, const User& user) {
  if (!is_umpire(row, user)) throw forbidden("That is for the campaign's umpire.");
}

void obey(Season& season, const User& user, const pb::SendCampaignCommand& request) {
  const MemberRow* member = season.member(user);
  if (member == nullptr || !request.command().has_give_orders()) require_umpire(season.row, user);
  check_id(request.command_id(), "A command's id");
  pb::CampaignAct act;
  act.set_author(member == nullptr ? pb::CAMPAIGN_AUTHOR_UMPIRE : pb::CAMPAIGN_AUTHOR_MEMBER);
  act.set_member(member == nullptr ? 0 : member->number);
  act.set_command_id(request.command_id());
  const pb::CampaignCommand& command = *act.mutable_command() = tidied(request.command());
  if (const pb::CampaignCommand* before = season.receipt_for(act)) {
    if (before->SerializeAsString() == command.SerializeAsString()) return;
    throw Refused(pb::REFUSAL_CODE_REPEATED, "That id has been used for a different command.");
  }
  require_room(season, command);
  season.campaign.require_its_time(command);
  if (member != nullptr) require_her_forces(season, *member, command.give_orders());
  require_a_member_for(season, command.give_command());
  if (command.has_resolve()) give_the_computers_orders(season);
  season.play(std::move(act));
}

pb::CampaignTerms checked_terms(const pb::CampaignTerms& terms) {
  if (terms.order_hours() < 0 || terms.order_hours() > kMostOrderHours)
    throw malformed(fmt::format("The time for orders may be up to {} hours.", kMostOrderHours));
  if (!pb::Venue_IsValid(terms.venue())) throw malformed("There is no such way to fight a battle.");
  pb::Ledger trial;
  set_clocks(trial, terms.time_control(), 0);
  pb::CampaignTerms known = terms;
  known.DiscardUnknownFields();
  return known;
}

void arrange(Season& season, const User& user, const pb::ArrangeCampaign& request) {
  require_umpire(season.row, user);
  if (request.has_terms()) {
    season.terms = checked_terms(request.terms());
  } else if (request.has_dismiss()) {
    dismiss(season, request.dismiss());
  } else if (std::ranges::count(campaign::kFactions, request.new_invitation()) > 0) {
    season.row.invitations.at(request.new_invitation()) = new_secret();
  } else {
    throw malformed("Say what is to be arranged.");
  }
}

pb::Faction faction_invited(const CampaignRow& row, const std::string& token) {
  const auto* const found = std::ranges::find(row.invitations, token);
  if (found == row.invitations.end()) throw no_such_invitation();
  return static_cast<pb::Faction>(found - row.invitations.begin());
}

void enlist(Season& season, const User& user, const std::string& token) {
  CampaignRow& row = season.row;
  const pb::Faction faction = faction_invited(row, token);
  const MemberRow* member = season.member(user);
  if (faction == campaign::kNeither) {
    if (!row.umpire.id.empty() && row.umpire.id != user.id)
      throw Refused(pb::REFUSAL_CODE_INVITATION_SPENT, "That campaign has its umpire.");
    if (member != nullptr) refuse_if("A member cannot also be the umpire.");
    row.umpire = user;
    return;
  }
  if (member != nullptr && member->faction == faction) return;
  if (member != nullptr) refuse_if("You are in the other faction, and know its secrets.");
  if (is_umpire(row, user)) refuse_if("You are its umpire. This link is for the players.");
  if (season.campaign.over()) throw Refused(pb::REFUSAL_CODE_GAME_OVER, "The campaign is over.");
  if (std::ranges::count(row.members, faction, &MemberRow::faction) >= kMostMembers) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  fmt::format("A faction may have {} members.", kMostMembers));
  }
  row.members.push_back({++row.last_member, faction, user});
}

}  // namespace halfbound::server
