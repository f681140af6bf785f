#include "rules/campaign/reading_armies.hpp"

#include <fmt/format.h>

#include "rules/campaign/reading_map.hpp"
#include "rules/registry.hpp"
#include "rules/scenario/looks.hpp"

namespace halfbound::campaign {

ArmiesReader::ArmiesReader(const scenario::Value& factions, pb::CampaignFile& file)
    : theatre_(*file.mutable_theatre()),
      start_(*file.mutable_start()),
      campaign_adapter_(campaign_adapter_of(theatre_)),
      parser_(rule_set_of(theatre_.rules()).scenario_parser),
      types_(theatre_.troops().begin(), theatre_.troops().end()),
      words_(campaign_adapter_.words()),
      group_names_(words_.group),
      unit_names_(words_.unit) {
  const std::vector<scenario::Value> listed = factions.list(kMostPlaces);
  if (factions.present() && listed.size() != kFactions.size())
    factions.fault("factions is a list of exactly two, each beginning with a dash");
  scenario::UniqueNames names("faction");
  for (const Faction faction : kFactions) {
    const auto index = static_cast<std::size_t>(index_of(faction));
    const scenario::Section& keys =
        factions_.emplace_back(index < listed.size() ? listed[index] : factions.absent(),
                               scenario::Words{"name", "adjective", "colour", "flag", "briefing",
                                               "forces", "reinforcements"});
    pb::FactionName& named = *theatre_.add_factions();
    named.set_name(names.read(keys.need("name")));
    named.set_adjective(keys["adjective"].name().value_or(named.name()));
    scenario::read_livery(keys, named);
    if (const auto briefing = keys["briefing"].prose()) {
      pb::SendDispatch& added = *file.add_briefings();
      added.set_to(faction);
      added.set_text(*briefing);
    }
    start_.mutable_progress()->add_scores(0);
    start_.add_last_forces(0);
  }
  start_.mutable_progress()->set_turn(1);
}

void ArmiesReader::read_forces() {
  for (const Faction faction : kFactions) {
    const scenario::Section& keys = factions_[index_of(faction)];
    last_unit_ = forces_ = units_ = 0;
    for (const scenario::Value& entry : keys.need("forces").nonempty_list(kMostForces))
      read_force(entry, faction, false);
    for (const scenario::Value& entry : keys["reinforcements"].list(kMostForces))
      read_force(entry, faction, true);
  }
  auto& forces = *start_.mutable_forces();
  std::ranges::sort(forces.pointer_begin(), forces.pointer_end(), {}, &pb::Force::id);
  auto& roster = *start_.mutable_roster();
  std::ranges::sort(roster.pointer_begin(), roster.pointer_end(), {},
                    [](const pb::RosterEntry* entry) { return entry->unit().id(); });
}

void ArmiesReader::read_force(const scenario::Value& value, Faction faction, bool reinforcement) {
  if (++forces_ == kMostForces + 1)
    value.fault(fmt::format("a faction may have {} forces", kMostForces));
  scenario::Words known{"name", "at", words_.groups};
  if (reinforcement) known.emplace_back("turn");
  const scenario::Section keys(value, known, {{"turn"}, "to a force under reinforcements"});
  pb::Force force;
  force.set_id(id_after(start_.last_forces(index_of(faction)), faction));
  start_.set_last_forces(index_of(faction), force.id());
  force.set_faction(faction);
  force.set_name(force_names_.read(keys.need("name")));
  force.set_place(read_place(keys.need("at"), theatre_).value_or(0));
  if (reinforcement) force.set_arrives(keys.need("turn").count(1, theatre_.turns()).value_or(1));
  for (const scenario::Value& entry : keys.need(words_.groups).nonempty_list(kMostOnARoster))
    read_group(entry, force);
  if (force.place() == 0) return;
  if (!reinforcement) check_its_place(keys["at"], force);
  *start_.add_forces() = std::move(force);
}

void ArmiesReader::check_its_place(const scenario::Value& at, const pb::Force& force) {
  const Faction foe = foe_of(force.faction());
  if (holder_of(start_.progress(), force.place()) == foe) {
    at.fault(fmt::format("{} cannot start at {}, which the {} hold",
                         scenario::in_quotes(force.name()),
                         scenario::in_quotes(place_in(theatre_, force.place()).name()),
                         names_of(theatre_, foe).name()));
    return;
  }
  start_.mutable_progress()->set_holders(static_cast<int>(force.place()) - 1, force.faction());
}

int ArmiesReader::read_troops(const scenario::Value& value) const {
  const auto index = value.one_of(types_, "troop type");
  return index ? static_cast<int>(*index) + 1 : 0;
}

scenario::Words ArmiesReader::with_trait_keys(scenario::Words keys) const {
  keys.insert(keys.end(), parser_.trait_keys.begin(), parser_.trait_keys.end());
  return keys;
}

bool ArmiesReader::gives_traits(const scenario::Section& keys) const {
  return std::ranges::any_of(parser_.trait_keys,
                             [&keys](const std::string& key) { return keys[key].present(); });
}

int ArmiesReader::add_variant(int troops, std::span<const scenario::Section> changes,
                              const std::string& owner) {
  const std::string name = fmt::format("{} ({})", theatre_.troops(troops - 1), owner);
  parser_.add_variant(troops, changes, name, *theatre_.mutable_rules());
  theatre_.add_troops(name);
  return theatre_.troops_size();
}

void ArmiesReader::read_group(const scenario::Value& value, const pb::Force& force) {
  const scenario::Section keys(value, with_trait_keys({"name", "troops", words_.units}));
  Group group{group_names_.read(keys.need("name")), keys["troops"].present(),
              std::max(1, read_troops(keys["troops"]))};
  group.changed_troops = group.troops;
  if (gives_traits(keys)) {
    const std::size_t before = value.faults_so_far();
    group.changed_troops = add_variant(group.troops, std::array{keys}, group.name);
    if (value.faults_so_far() == before) group.changes.push_back(keys);
  }
  const std::vector<scenario::Value> units = keys.need(words_.units).units(kMostOnARoster);
  if (const int most = campaign_adapter_.largest_group(theatre_.rules());
      std::ssize(units) > most) {
    keys[words_.units].fault(fmt::format("with these settings a {} may have {}", words_.group,
                                         units_counted(theatre_, most)));
  }
  for (const scenario::Value& entry : units) {
    if (++units_ == kMostOnARoster + 1)
      entry.fault(fmt::format("a faction may have {} units", kMostOnARoster));
    if (units_ <= kMostOnARoster) read_unit(entry, force, group);
  }
}

/// A unit is written as its name alone, or as a map of keys.
void ArmiesReader::read_unit(const scenario::Value& value, const pb::Force& force,
                             const Group& group) {
  const bool bare = !value.is(scenario::Node::Kind::kMap);
  scenario::Words known = with_trait_keys({"name", "troops", words_.losses});
  if (words_.has_leaders) known.emplace_back("leader");
  const scenario::Section keys(bare ? value.absent() : value, known);
  pb::CampaignUnit unit;
  unit.set_group(group.name);
  unit.set_id(last_unit_ = id_after(last_unit_, force.faction()));
  unit.set_name(unit_names_.read(bare ? value : keys.need("name")));
  if (!group.names_troops && !keys["troops"].present()) {
    value.fault(
        fmt::format("this {} needs troops, of its own or from its {}", words_.unit, words_.group));
  }
  if (words_.has_leaders) unit.set_leader(keys["leader"].name().value_or(""));
  const int own = read_troops(keys["troops"]);
  unit.set_troops(own == 0 ? group.changed_troops : own);
  if (gives_traits(keys) || (own != 0 && !group.changes.empty())) {
    std::vector<scenario::Section> changes = group.changes;
    changes.push_back(keys);
    unit.set_troops(add_variant(own == 0 ? group.troops : own, changes, unit.name()));
  }
  unit.set_full(campaign_adapter_.full_strength(theatre_.rules(), unit.troops()));
  const int losses = keys[words_.losses].count(0, unit.full()).value_or(0);
  unit.mutable_condition()->set_losses(losses);
  unit.mutable_condition()->set_removed(losses == unit.full());
  pb::RosterEntry& entry = *start_.add_roster();
  *entry.mutable_unit() = std::move(unit);
  entry.set_faction(force.faction());
  entry.set_force(force.id());
}

}  // namespace halfbound::campaign
