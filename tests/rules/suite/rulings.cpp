#include "tests/rules/suite/rulings.hpp"

#include <fmt/core.h>

#include "rules/core/settings.hpp"
#include "rules/core/staff.hpp"
#include "tests/rules/suite/suite.hpp"
#include "tests/support/messages.hpp"

namespace halfbound::test {
namespace {

/// As often as not, one that some question is about.
UnitId some_unit(const Game& game, players::Whim& whim) {
  const Table& table = game.table();
  const Staff& staff = table.rules().staff();
  const UnitId asked = staff.asking(table.open(), whim.pick(game.pending().questions())).unit;
  const UnitId concerned = asked != 0 && whim.chance(70) ? asked : table.progress().active_unit();
  if (concerned != 0 && whim.chance(50)) return concerned;
  return whim.pick(staff.units_of(table.open(), whim.chance(50) ? kAttacker : kDefender));
}

std::string some_setting(const Game& game, players::Whim& whim) {
  const SettingField* field =
      whim.pick(setting_fields(*settings_in(game.table().field().scenario).GetDescriptor()));
  const pb::Setting& setting = setting_of(*field);
  return fmt::format("change_setting {{ name: '{}' value: {} }}", field->name(),
                     whim.between(setting.min(), setting.max()));
}

}  // namespace

pb::Command by_the_umpire(const pb::Ruling& ruling) {
  pb::Command command;
  command.mutable_author()->set_kind(pb::AUTHOR_KIND_UMPIRE);
  *command.mutable_ruling() = ruling;
  return command;
}

pb::Command random_ruling(const Game& game, players::Whim& whim) {
  const pb::Scenario& scenario = game.table().field().scenario;
  if (whim.chance(8)) return by_the_umpire(parsed<pb::Ruling>(some_setting(game, whim)));
  if (whim.chance(1) && whim.chance(20)) return by_the_umpire(parsed<pb::Ruling>("declare {}"));
  const std::string pose =
      fmt::format("pose {{ x: {} y: {} facing: {} }}", whim.between(0, scenario.terrain().width()),
                  whim.between(0, scenario.terrain().depth()), whim.between(0, 359));
  const UnitId unit = some_unit(game, whim);
  const UnitId other = some_unit(game, whim);
  const std::string text =
      whim.chance(5)
          ? "dispatch { text: 'Hurry' }"
          : whim.pick(probe_for(scenario).rulings(unit, other, pose, whim.between(0, 1000)));
  auto ruling = parsed<pb::Ruling>(text);
  ruling.set_hearers(static_cast<pb::Hearers>(whim.between(0, pb::Hearers_MAX)));
  return by_the_umpire(ruling);
}

}  // namespace halfbound::test
