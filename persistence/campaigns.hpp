#pragma once

#include <array>
#include <vector>

#include "persistence/users.hpp"

namespace halfbound::persistence {

struct MemberRow {
  std::uint32_t number = 0;
  int faction = 0;
  /// One from an imported record has a name and no id.
  UserRow user;
  /// The turn is waiting for her orders.
  bool awaited = false;
};

/// The game in which one of a campaign's battles is played.
struct BattleRow {
  std::uint32_t battle = 0;
  /// A faction.
  int attacker = 0;
  std::string game;
  // These two are the game's, and are only read.
  bool over = false;
  std::string umpire;
};

struct CampaignRow {
  std::string id;
  /// These two are opaque.
  std::string standing;
  std::string terms;
  std::string seed;
  bool shared = false;
  bool begun = false;
  bool finished = false;
  /// In served time, or 0.
  std::int64_t deadline_ms = 0;
  std::uint32_t last_member = 0;
  /// By faction. The first is for an umpire, while it has none.
  std::array<std::string, 3> invitations;
  UserRow umpire;
  /// By number.
  std::vector<MemberRow> members;
};

/// The name of its steps in the step store.
std::string campaign_stream(std::string_view id);

/// With its umpire and members. A new one has no file yet.
void save_campaign(Database& database, const CampaignRow& campaign);
void save_campaign_file(Database& database, std::string_view id, std::string_view file);
void add_battle(Database& database, std::string_view id, const BattleRow& battle);
/// With its steps and unsent notices. Its battles are left as ordinary games.
void delete_campaign(Database& database, std::string_view id);
/// For a user who is erased. The heir becomes the umpire of hers, unless she plays in them.
void leave_campaigns(Database& database, std::string_view user, std::string_view heir);

std::optional<CampaignRow> find_campaign(Database& database, std::string_view id);
std::optional<CampaignRow> campaign_with_invitation(Database& database, std::string_view token);
/// The user's own, and then those that are shared, or all others; each the latest first.
std::vector<CampaignRow> campaigns_for(Database& database, std::string_view user, bool all,
                                       int most);
std::int64_t count_umpired_by(Database& database, std::string_view user);
/// The ids of those that are under way, or have a game that is.
std::vector<std::string> campaigns_under_way(Database& database);
std::vector<CampaignRow> all_campaigns(Database& database);

std::string campaign_file(Database& database, std::string_view id);
/// By battle.
std::vector<BattleRow> battles_of(Database& database, std::string_view id);

}  // namespace halfbound::persistence
