#pragma once

#include "persistence/campaigns.hpp"
#include "rules/campaign/campaign.hpp"
#include "server/games/draft.hpp"

namespace halfbound::server {

using persistence::BattleRow;
using persistence::CampaignRow;
using persistence::MemberRow;

inline constexpr std::uint32_t kMostCampaignSteps = 10'000;

inline Refused no_such_campaign() {
  return {pb::REFUSAL_CODE_NOT_FOUND, "There is no such campaign."};
}

/// A campaign as a club runs it. One is read afresh for each request, changed, and then stored or
/// thrown away, so none is ever in doubt.
class Season {
 public:
  /// Throws Refused if there is none, and Broken or Damaged if it cannot be read.
  Season(Database& database, std::string_view id, Moment moment);
  /// A new one, with no steps and nobody in it.
  explicit Season(Moment moment);

  /// In place of all its steps. Forces keep their commanders, by name.
  void start_from(const pb::CampaignFile& plan, std::string text);
  /// Likewise, from steps that have been inspected.
  void take_over(std::span<const pb::CampaignStep> steps, std::string text);
  void play(pb::CampaignAct act);
  /// The command that was given with that id, or null.
  [[nodiscard]] const pb::CampaignCommand* receipt_for(const pb::CampaignAct& act) const;

  /// How many times the member has given orders in this turn.
  [[nodiscard]] int times_ordered(std::uint32_t member) const;

  /// Null if she is none.
  [[nodiscard]] const MemberRow* member(const User& user) const;
  /// Null for the computer.
  [[nodiscard]] const MemberRow* commander_of(const pb::Force& force) const;
  /// Whether the turn is waiting for a person to give it an order.
  [[nodiscard]] bool awaits(const pb::Force& force) const;
  [[nodiscard]] bool is_past_its_deadline() const;

  /// Brings the row up to date, and makes the notices. Nothing may change afterwards.
  void seal();
  void write(Database& database) const;
  /// Whether there is anything to write, once it is sealed.
  [[nodiscard]] bool changed() const { return changed_; }

  CampaignRow row;
  pb::CampaignTerms terms;
  campaign::Campaign campaign;
  std::vector<BattleRow> battles;
  Moment now;
  /// The user whose doing it is, if anyone's.
  std::string actor;
  /// The games of the last of `battles`, to be stored in the same commit.
  std::vector<std::shared_ptr<Draft>> new_games;

 private:
  void take(const pb::CampaignStep& step);
  void set_deadline();
  void summon();
  /// What the deadline was set for.
  [[nodiscard]] std::tuple<int, bool, bool, int> occasion() const;
  [[nodiscard]] std::string fingerprint() const;

  /// Those that people had given when it was read, oldest first.
  std::vector<pb::CampaignAct> acts_;
  std::vector<std::string> payloads_;
  /// Set if the steps start afresh.
  std::optional<std::string> file_;
  std::tuple<int, bool, bool, int> occasion_;
  std::string fingerprint_;
  bool changed_ = false;
  std::vector<persistence::OutboxRow> notices_;
};

/// Throws Broken or Damaged if they cannot be read.
std::vector<pb::CampaignStep> campaign_steps_of(Database& database, std::string_view id);

bool is_umpire(const CampaignRow& row, const User& user);
const MemberRow* member_in(const CampaignRow& row, const User& user);

}  // namespace halfbound::server
