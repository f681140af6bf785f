#include "server/campaigns/record.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include "persistence/imports.hpp"
#include "persistence/steps.hpp"
#include "rules/campaign/soundness.hpp"
#include "rules/core/record_limits.hpp"
#include "rules/registry.hpp"
#include "rules/scenario/yaml.hpp"
#include "server/archive/audit.hpp"
#include "server/base/ids.hpp"
#include "server/base/user_text.hpp"
#include "server/campaigns/commands.hpp"
#include "server/campaigns/room.hpp"
#include "server/records/record_file.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

constexpr int kMostRecordedMembers = 60;
constexpr const char* kVacantPlace = "A vacant place";

/// A file goes to other people, so it names no account.
pb::CampaignRecord heading_of(const Season& season) {
  pb::CampaignRecord record;
  record.set_format(kRecordFormat);
  record.set_campaign_id(season.row.id);
  *record.mutable_terms() = season.terms;
  record.set_umpire(season.row.umpire.name);
  record.set_sealed(season.campaign.over() && !season.row.closed);
  for (const MemberRow& row : season.row.members) {
    pb::CampaignMember& member = *record.add_members();
    member.set_number(row.number);
    member.set_faction(static_cast<pb::Faction>(row.faction));
    member.mutable_user()->set_name(row.user.name.empty() ? kVacantPlace : row.user.name);
  }
  // Without a member, an import would take the faction for the computer's.
  for (std::uint32_t number = season.row.last_member;
       const pb::Faction faction : campaign::kFactions) {
    if ((season.row.manned & bit_for(faction)) == 0 ||
        std::ranges::count(season.row.members, faction, &MemberRow::faction) > 0)
      continue;
    pb::CampaignMember& member = *record.add_members();
    member.set_number(++number);
    member.set_faction(faction);
    member.mutable_user()->set_name(kVacantPlace);
  }
  return record;
}

/// Empty if the user may not see the game. With a null user, the record is whole.
std::optional<pb::Record> battle_record(Database& database, const std::string& id,
                                        const Account* user) {
  const auto game = persistence::find_game(database, id);
  if (!game || (user != nullptr && !may_watch(*game, *user))) return std::nullopt;
  StoredBattle battle{*game, steps_of(database, id), persistence::annotations_for(database, id, ""),
                      user != nullptr};
  battle.memoirs = persistence::memoirs_of(database, id);
  if (battle.row.stints.empty()) battle.row.stints = stints_in(battle.row, battle.steps);
  // A battle that an import would refuse must not spoil the campaign's record.
  ensure(
      audit_dice(battle.steps, battle.over() ? game->dice_key : "").verdict() != pb::VERDICT_FAILED,
      "its dice fail their audit");
  return record_of(battle, user == nullptr ? pb::EYES_ALL : eyes_allowed(*game, *user).front());
}

void add_battles(Database& database, const Season& season, const Account* user,
                 pb::CampaignRecord& record) {
  for (const BattleRow& row : season.battles) {
    try {
      std::optional<pb::Record> battle = battle_record(database, row.game, user);
      if (!battle) continue;
      *battle->mutable_pictures() = pictures_to_carry(database, PictureHolder::kBattle, row.game);
      pb::RecordedBattle& added = *record.add_battles();
      added.set_battle(row.battle);
      *added.mutable_record() = std::move(*battle);
    } catch (const std::logic_error&) {
      record.add_damaged_battles(row.battle);
    }
  }
}

void add_map_picture(Database& database, const Season& season, pb::CampaignRecord& record) {
  for (pb::Picture& picture : pictures_to_carry(database, PictureHolder::kCampaign, season.row.id))
    *record.mutable_map_picture() = std::move(picture);
}

void inspect_step(const pb::CampaignStep& step, campaign::Campaign& played) {
  const auto breach = limit_breach_in(step);
  if (breach && breach->unknown) throw NewerRecord("it has " + breach->what);
  if (breach) throw BrokenInvariant(breach->what + " is out of bounds");
  if (step.has_theatre()) campaign::require_sound(step.theatre());
  const campaign::BattleId last_battle = played.situation().last_battle();
  played.replay(step);
  if (step.has_added()) campaign::require_sound(played.theatre(), step.added());
  ensure(played.situation().last_battle() >= last_battle &&
             (!step.has_after_marches() ||
              step.after_marches().last_battle() == played.situation().last_battle()),
         "its battles are miscounted");
  ensure(std::cmp_less_equal(played.snapshots().size(), played.theatre().turns()),
         "it has too many turns");
  if (step.has_situation() || step.has_theatre())
    campaign::require_sound(played.theatre(), played.situation());
  if (step.has_after_marches()) campaign::require_sound(played.theatre(), step.after_marches());
  campaign::require_sound(played.theatre(), played.situation(), played.orders());
  campaign::require_sound(played.theatre(), static_cast<int>(played.snapshots().size()),
                          step.post());
}

void inspect_campaign(const pb::CampaignRecord& record) {
  if (record.has_seen()) {
    refuse_record(
        "This file has only what one faction knew of an unfinished campaign. Its umpire can export "
        "the whole.");
  }
  // The server's own steps may come after the limit, a few for each turn.
  if (record.steps().empty() || std::cmp_greater(record.steps_size(), 2 * kMostCampaignSteps))
    refuse_record("The record has no steps, or too many.");
  if (record.file().size() > scenario::kLargestFile)
    refuse_record("The record's file is too large.");
  campaign::Campaign played;
  for (int entry = 0; entry < record.steps_size(); ++entry) {
    try {
      inspect_step(record.steps(entry), played);
    } catch (const NewerRecord&) {
      throw;
    } catch (const std::exception& error) {
      const std::string_view cause = error.what();
      refuse_record(fmt::format("The record is damaged at entry {} of its steps: {}{}", entry + 1,
                                cause, cause.ends_with('.') ? "" : "."));
    }
  }
}

}  // namespace

pb::CampaignRecord whole_record_of(Database& database, const Season& season) {
  pb::CampaignRecord record = heading_of(season);
  database.read_snapshot([&] {
    record.set_file(persistence::campaign_file(database, season.row.id));
    std::vector<pb::CampaignStep> steps = campaign_steps_of(database, season.row.id);
    steps.resize(std::min<std::size_t>(steps.size(), season.campaign.stored_steps()));
    record.mutable_steps()->Add(steps.begin(), steps.end());
    add_map_picture(database, season, record);
    add_battles(database, season, nullptr, record);
  });
  return record;
}

pb::CampaignRecord record_of(Database& database, const Season& season, const Account& user) {
  if (eyes_allowed(season.row, user).front() == pb::CAMPAIGN_EYES_ALL)
    return whole_record_of(database, season);
  pb::CampaignRecord record = heading_of(season);
  pb::ReadCampaign everything;
  everything.set_with_letters(true);
  pb::CampaignRoom& seen = *record.mutable_seen() = room_for(season, {user, ""}, everything);
  seen.clear_members();
  seen.clear_history_tag();
  seen.mutable_summary()->clear_umpire();
  database.read_snapshot([&] {
    add_map_picture(database, season, record);
    add_battles(database, season, &user, record);
  });
  return record;
}

CampaignImport::CampaignImport(std::string_view bytes, const User& umpire, Moment now)
    : season_(now) {
  pb::CampaignRecord record;
  require_intact(unpack_record(bytes, record));
  inspect_campaign(record);
  const std::vector<pb::CampaignStep> steps(record.steps().begin(), record.steps().end());
  for (const pb::CampaignStep& step : steps) payloads_.push_back(step.SerializeAsString());
  season_.take_over(steps, record.file());
  if (is_an_id(record.campaign_id())) season_.row.id = record.campaign_id();
  try {
    season_.terms = checked_terms(record.terms());
    take_members(record);
  } catch (const std::exception& error) {
    refuse_record(fmt::format("The record is damaged: {}", error.what()));
  }
  if (!umpire.id.empty()) season_.row.umpire = umpire;
  season_.actor = umpire.id;
  season_.row.closed = season_.campaign.over() && !record.sealed();
  season_.row.to_review = true;
  // Paused because nobody has joined yet, and private until the importer says otherwise.
  season_.terms.set_paused(!season_.campaign.over());
  season_.terms.clear_shared();
  take_battles(record, umpire);
  record.clear_battles();
  if (record.has_map_picture()) *map_picture_.Add() = record.map_picture();
  inspect_pictures(map_picture_);
  season_.map_picture = record.map_picture().id();
  record.clear_map_picture();
  own_bytes_ = static_cast<std::int64_t>(record.ByteSizeLong());
  season_.seal();
}

void CampaignImport::take_members(const pb::CampaignRecord& record) {
  CampaignRow& row = season_.row;
  if (!record.umpire().empty()) row.umpire.name = tidy_name(record.umpire());
  ensure(record.members_size() <= kMostRecordedMembers, "it has too many members.");
  for (const pb::CampaignMember& member : record.members()) {
    ensure(member.number() > row.last_member && member.number() < kUmpiresSeat &&
               std::ranges::count(campaign::kFactions, member.faction()) > 0,
           "its list of members makes no sense.");
    row.last_member = member.number();
    row.manned |= bit_for(member.faction());
    row.members.push_back(
        {member.number(), member.faction(), {"", tidy_name(member.user().name())}});
  }
  // A faction whose members have all gone is not the computer's.
  for (const pb::CampaignStep& step : record.steps()) {
    if (step.act().author() != pb::CAMPAIGN_AUTHOR_MEMBER) continue;
    for (const pb::ForceOrder& order : step.act().command().give_orders().orders())
      row.manned |= bit_for(order.force() % 2 == 1 ? campaign::kFirst : campaign::kSecond);
  }
  // A dismissed member may still be named by a force or a letter, or as the author of a step.
  for (const pb::CampaignStep& step : record.steps()) {
    row.last_member =
        std::max({row.last_member, step.act().member(), campaign::last_member_in(step.post())});
    for (const pb::Force& force : step.situation().forces())
      row.last_member = std::max(row.last_member, force.commander());
  }
}

void CampaignImport::take_battles(pb::CampaignRecord& record, const User& umpire) {
  for (pb::RecordedBattle& recorded : *record.mutable_battles()) {
    try {
      const pb::Engagement& battle = season_.campaign.battle(recorded.battle());
      if (!battles_.empty() && battles_.back().first.battle >= battle.id())
        refuse_record("It is out of order.");
      battles_.emplace_back(std::piecewise_construct,
                            std::forward_as_tuple(BattleRow{battle.id(), battle.attacker()}),
                            std::forward_as_tuple(recorded.record(), umpire.id, season_.now));
      season_.battles.push_back(battles_.back().first);
      if (&rule_set_of(recorded.record().steps(0)) !=
          &rule_set_of(season_.campaign.theatre().rules()))
        refuse_record("It was fought by other rules.");
      recorded.clear_record();
    } catch (const Refused& refusal) {
      refuse_record(
          fmt::format("Battle {} of the campaign: {}", recorded.battle(), refusal.what()));
    }
  }
}

std::optional<pb::NewerMoves> CampaignImport::newer_than(Database& database,
                                                         const CampaignRow& existing,
                                                         const Account& importer) const {
  pb::NewerMoves newer;
  newer.set_turn(season_.campaign.progress().turn());
  if (!is_umpire(existing, importer) && importer.id != operator_account().id) {
    // Comparing the steps would tell the importer whether she had guessed a secret.
    pb::CampaignStanding standing;
    const bool later =
        standing.ParseFromString(existing.standing) && newer.turn() > standing.progress().turn();
    return later ? std::optional(newer) : std::nullopt;
  }
  std::vector<std::string> stored;
  try {
    stored = persistence::read_steps(database, persistence::campaign_stream(existing.id));
  } catch (const persistence::Damaged&) {
    return newer;
  }
  bool is_newer = !boost::starts_with(stored, payloads_);
  newer.set_may_update(boost::starts_with(payloads_, stored));
  for (const BattleRow& old : persistence::battles_of(database, existing.id)) {
    const auto imported =
        std::ranges::find(battles_, old.battle, [](const auto& each) { return each.first.battle; });
    if (imported == battles_.end()) continue;
    const auto moves = imported->second.newer_than(
        database, persistence::find_game(database, old.game).value_or(GameRow()));
    is_newer = is_newer || moves;
    if (moves && !moves->may_update()) newer.clear_may_update();
  }
  return is_newer ? std::optional(newer) : std::nullopt;
}

void CampaignImport::take_the_place_of(const CampaignRow& existing) {
  const CampaignRow recorded = std::exchange(season_.row, existing);
  CampaignRow& row = season_.row;
  for (const MemberRow& member : recorded.members) {
    if (member.number > existing.last_member) row.members.push_back(member);
  }
  row.last_member = std::max(row.last_member, recorded.last_member);
  row.manned |= recorded.manned;
  row.to_review = true;
  if (!season_.terms.ParseFromString(existing.terms)) season_.terms.Clear();
  season_.terms.set_paused(!season_.campaign.over());
  season_.seal();
}

CampaignImport::Stored CampaignImport::store(Database& database, const Account& importer,
                                             IfNewer if_newer) {
  const std::optional<CampaignRow> existing = persistence::find_campaign(database, season_.row.id);
  std::int64_t bytes = own_bytes_ + bytes_in(map_picture_);
  for (const auto& [row, battle] : battles_) bytes += battle.bytes();
  if ((!existing || if_newer != IfNewer::kAsk) && !has_room_for(database, importer, bytes))
    return {.over_quota = true};
  if (!existing) return write(database, {});
  const std::optional<pb::NewerMoves> newer = newer_than(database, *existing, importer);
  if (newer && if_newer == IfNewer::kCopy) {
    season_.row.id = new_id();
    return write(database, {});
  }
  if (!newer || if_newer != IfNewer::kUpdate || !newer->may_update())
    return {*existing, true, newer};
  take_the_place_of(*existing);
  return write(database, persistence::battles_of(database, existing->id));
}

CampaignImport::Stored CampaignImport::write(Database& database,
                                             const std::vector<BattleRow>& existing_battles) {
  Stored stored{season_.row};
  store_pictures(database, map_picture_, season_.actor, season_.now.utc_ms);
  season_.write(database);
  persistence::set_imported_bytes_of_campaign(database, season_.row.id, own_bytes_);
  for (auto& [battle, imported] : battles_) {
    const auto old = std::ranges::find(existing_battles, battle.battle, &BattleRow::battle);
    if (old == existing_battles.end()) {
      stored.games.push_back(imported.store_apart(database));
      battle.game = stored.games.back().id;
      persistence::add_battle(database, season_.row.id, battle);
    } else if (const auto existing = persistence::find_game(database, old->game);
               existing && imported.newer_than(database, *existing)) {
      stored.games.push_back(imported.overwrite(database, *existing));
    }
  }
  return stored;
}

}  // namespace halfbound::server
