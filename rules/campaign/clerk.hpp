#pragma once

#include "rules/campaign/theatre.hpp"

namespace halfbound::campaign {

using Bulletins = google::protobuf::RepeatedPtrField<pb::Bulletin>;

pb::Readership only(Faction faction);

/// What the rules of a campaign work through: the situation, to change, and the news, to write.
class Clerk {
 public:
  Clerk(const pb::Theatre& in, pb::Situation& as_it_stands, Bulletins& news, std::int64_t time_ms)
      : theatre(in),
        settings(in.settings()),
        situation(as_it_stands),
        progress(*as_it_stands.mutable_progress()),
        news_(news),
        time_ms_(time_ms) {}

  // These three throw Refused if there is none, since ids come from players.
  [[nodiscard]] pb::Force& force(ForceId id) const;
  [[nodiscard]] pb::RosterEntry& entry(UnitId id) const;
  [[nodiscard]] pb::Engagement& battle(BattleId id) const;

  [[nodiscard]] std::vector<pb::RosterEntry*> units_of(const pb::Force& force) const;
  /// Whether it has a force there that is in no battle, and could fight one.
  [[nodiscard]] bool stands_in(Faction faction, PlaceId place) const;
  [[nodiscard]] const std::string& name_of(PlaceId place) const;
  [[nodiscard]] const std::string& name_of(Faction faction) const;

  /// A reference to any other force does not outlast either of these.
  pb::Force& raise_force(const pb::Force& like, const std::string& name);
  void drop_empty_forces();

  /// The rest of the bulletin may then be filled in.
  pb::Bulletin& tell(pb::Readership readers, pb::BulletinKind kind, Faction about,
                     std::string text);
  /// To its faction, at its place.
  pb::Bulletin& tell_of(const pb::Force& force, pb::BulletinKind kind, std::string text);
  /// A line of its history.
  pb::Bulletin& note(const pb::RosterEntry& entry, std::string text);

  const pb::Theatre& theatre;
  const pb::CampaignSettings& settings;
  pb::Situation& situation;
  pb::CampaignProgress& progress;

 private:
  Bulletins& news_;
  std::int64_t time_ms_;
};

}  // namespace halfbound::campaign
