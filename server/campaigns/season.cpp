#include "server/campaigns/season.hpp"

#include <fmt/format.h>

#include "persistence/club.hpp"
#include "persistence/steps.hpp"
#include "rules/campaign/orders.hpp"
#include "server/accounts/tokens.hpp"

namespace halfbound::server {
namespace {

constexpr std::int64_t kHourMs = 3'600'000;
// Someone who is on the page will have seen it by then.
constexpr std::int64_t kOrdersDueAfterMs = 120'000;

}  // namespace

std::vector<pb::CampaignStep> campaign_steps_of(Database& database, std::string_view id) {
  std::vector<pb::CampaignStep> steps;
  for (const std::string& payload :
       persistence::read_steps(database, persistence::campaign_stream(id)))
    ensure(steps.emplace_back().ParseFromString(payload), "a stored step cannot be read");
  ensure(!steps.empty(), "a campaign has no steps");
  return steps;
}

bool is_umpire(const CampaignRow& row, const User& user) {
  return !user.id.empty() && row.umpire.id == user.id;
}

const MemberRow* member_in(const CampaignRow& row, const User& user) {
  const auto found = std::ranges::find(row.members, user.id,
                                       [](const MemberRow& member) { return member.user.id; });
  return user.id.empty() || found == row.members.end() ? nullptr : &*found;
}

Season::Season(Database& database, std::string_view id, Moment moment) : now(moment) {
  std::vector<pb::CampaignStep> steps;
  database.at_one_moment([&] {
    auto found = persistence::find_campaign(database, id);
    if (!found) throw no_such_campaign();
    row = std::move(*found);
    steps = campaign_steps_of(database, id);
    battles = persistence::battles_of(database, id);
  });
  ensure(terms.ParseFromString(row.terms), "a campaign's terms cannot be read");
  for (const pb::CampaignStep& step : steps) {
    campaign.replay(step);
    if (!step.act().command_id().empty()) acts_.push_back(step.act());
  }
  occasion_ = occasion();
  fingerprint_ = fingerprint();
}

Season::Season(Moment moment) : now(moment) {
  row.id = new_id();
  row.seed = random_bytes(KeyedDice::kKeySize);
  for (std::string& invitation : row.invitations) invitation = new_secret();
}

void Season::start_from(const pb::CampaignFile& plan, std::string text) {
  pb::CampaignFile kept = plan;
  for (pb::Force& force : *kept.mutable_start()->mutable_forces()) {
    for (const pb::Force& old : campaign.situation().forces()) {
      if (old.name() != force.name() || old.faction() != force.faction()) continue;
      force.set_commander(old.commander());
      force.set_computer(old.computer());
    }
  }
  campaign = {};
  payloads_.clear();
  file_ = std::move(text);
  take(campaign.set_up(kept, now.utc_ms));
  // The umpire's own dispatches are not the file's to take away.
  for (const pb::CampaignAct& act : acts_) {
    if (act.command().has_dispatch()) take(campaign.play(act));
  }
}

void Season::take_over(std::span<const pb::CampaignStep> steps, std::string text) {
  file_ = std::move(text);
  for (const pb::CampaignStep& step : steps) {
    campaign.replay(step);
    take(step);
  }
}

void Season::play(pb::CampaignAct act) {
  act.set_time_ms(now.utc_ms);
  take(campaign.play(act, terms.venue()));
}

void Season::take(const pb::CampaignStep& step) { payloads_.push_back(step.SerializeAsString()); }

const pb::CampaignCommand* Season::receipt_for(const pb::CampaignAct& act) const {
  const auto found = std::ranges::find_if(acts_, [&act](const pb::CampaignAct& old) {
    return old.member() == act.member() && old.command_id() == act.command_id();
  });
  return found == acts_.end() ? nullptr : &found->command();
}

int Season::times_ordered(std::uint32_t member) const {
  return static_cast<int>(std::ranges::count_if(acts_, [&](const pb::CampaignAct& act) {
    return act.member() == member &&
           act.command().give_orders().turn() == campaign.progress().turn();
  }));
}

const MemberRow* Season::member(const User& user) const { return member_in(row, user); }

const MemberRow* Season::commander_of(const pb::Force& force) const {
  const MemberRow* earliest = nullptr;
  for (const MemberRow& each : row.members) {
    if (force.computer() || each.faction != force.faction() || each.user.id.empty()) continue;
    if (each.number == force.commander()) return &each;
    if (earliest == nullptr) earliest = &each;
  }
  return earliest;
}

bool Season::awaits(const pb::Force& force) const {
  return campaign.awaits_orders() && campaign::on_the_map(force) &&
         commander_of(force) != nullptr &&
         campaign::order_for(campaign.orders(), force.id()) == nullptr;
}

bool Season::is_past_its_deadline() const {
  return row.deadline_ms != 0 && row.deadline_ms <= now.served_ms && occasion() == occasion_;
}

std::tuple<int, bool, bool, int> Season::occasion() const {
  return {campaign.progress().turn(), campaign.awaits_orders(), terms.paused(),
          terms.order_hours()};
}

std::string Season::fingerprint() const {
  std::string print =
      fmt::format("{} {} {}", row.terms, row.umpire.id, fmt::join(row.invitations, " "));
  for (const MemberRow& each : row.members)
    print += fmt::format(" {} {}", each.number, each.awaited);
  return print;
}

void Season::set_deadline() {
  if (occasion() == occasion_) return;
  const bool runs = campaign.awaits_orders() && !terms.paused() && terms.order_hours() > 0;
  row.deadline_ms = runs ? now.served_ms + (terms.order_hours() * kHourMs) : 0;
}

void Season::summon() {
  const bool new_turn = std::get<0>(occasion_) != campaign.progress().turn();
  for (MemberRow& each : row.members) {
    const bool awaited = std::ranges::any_of(
        campaign.situation().forces(),
        [&](const pb::Force& force) { return awaits(force) && commander_of(force) == &each; });
    const bool newly = awaited && (new_turn || !each.awaited);
    each.awaited = awaited;
    if (each.user.id.empty() || (each.user.id == actor && !new_turn)) continue;
    // One that has nothing to say by then is not sent.
    if (newly || (campaign.over() && !row.finished)) {
      notices_.push_back({each.user.id, row.id, persistence::Letter::kCampaign,
                          now.utc_ms + (newly ? kOrdersDueAfterMs : 0)});
    }
  }
}

void Season::seal() {
  set_deadline();
  summon();
  pb::CampaignStanding standing;
  standing.set_title(campaign.theatre().title());
  *standing.mutable_factions() = campaign.theatre().factions();
  standing.set_turns(campaign.theatre().turns());
  *standing.mutable_progress() = campaign.progress();
  row.standing = standing.SerializeAsString();
  row.terms = terms.SerializeAsString();
  row.shared = terms.shared();
  row.begun = campaign.begun();
  row.finished = campaign.over();
  changed_ = !payloads_.empty() || fingerprint() != fingerprint_;
}

void Season::write(Database& database) const {
  const std::string stream = persistence::campaign_stream(row.id);
  persistence::save_campaign(database, row);
  if (file_) {
    persistence::save_campaign_file(database, row.id, *file_);
    persistence::delete_steps(database, stream);
  }
  persistence::append_steps(database, stream, campaign.stored_steps() - std::ssize(payloads_),
                            payloads_);
  for (const auto& game : new_games) game->write(database);
  for (const BattleRow& battle : std::span(battles).last(new_games.size()))
    persistence::add_battle(database, row.id, battle);
  for (const auto& notice : notices_) persistence::post_notice(database, notice);
  // So that after a crash, served time takes up from no earlier than this.
  if (row.deadline_ms != 0) persistence::note_alive(database, now.utc_ms);
}

}  // namespace halfbound::server
