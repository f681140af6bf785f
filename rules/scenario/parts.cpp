#include "rules/scenario/parts.hpp"

#include "rules/core/settings.hpp"
#include "rules/scenario/terrain.hpp"

namespace halfbound::scenario {
namespace {

std::optional<int> read_setting(const Value& value, const SettingField& field) {
  if (field.cpp_type() == SettingField::CPPTYPE_BOOL) return value.yes_or_no();
  if (field.cpp_type() == SettingField::CPPTYPE_ENUM) {
    const auto index = value.one_of(words_of(*field.enum_type()), field.name());
    return index ? std::optional(static_cast<int>(*index) + 1) : std::nullopt;
  }
  const pb::Setting& setting = setting_of(field);
  return value.number(setting.measure(), setting.min(), setting.max());
}

}  // namespace

void read_settings(const Value& value, google::protobuf::Message& settings) {
  const auto& type = *settings.GetDescriptor();
  Words names;
  for (int i = 0; i < type.field_count(); ++i) names.emplace_back(type.field(i)->name());
  const Section section(value, names);
  for (int i = 0; i < type.field_count(); ++i) {
    if (const auto given = read_setting(section[names[i]], *type.field(i))) {
      set_setting(settings, *type.field(i), *given);
    }
  }
  fill_in_settings(settings);
}

std::optional<pb::Arrival> read_arrival(const Value& value, const pb::Scenario& scenario) {
  if (!value.present()) return std::nullopt;
  int last_turn = 100;
  for (const pb::Victory& term : scenario.victory()) {
    if (term.has_turn_limit()) last_turn = term.turn_limit().turns();
  }
  const Section keys(value, {"turn", "at"});
  pb::Arrival arrival;
  arrival.set_turn(keys["turn"].count(1, last_turn).value_or(1));
  const Point size = size_of(scenario.terrain());
  const Point entry = keys.need("at").point(size).value_or(Point{});
  if (entry.x != 0 && entry.y != 0 && entry.x != size.x && entry.y != size.y) {
    keys["at"].fault("a unit arrives at a point on an edge of the table, and this is not on one");
  }
  store(entry, arrival.mutable_entry());
  return arrival;
}

}  // namespace halfbound::scenario
