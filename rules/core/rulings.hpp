#pragma once

#include "rules/core/referee.hpp"

// What an umpire does to a table.
namespace halfbound {

/// Throws Refused if it will not do. Tells its hearers of it, and nothing more.
void announce_ruling(const pb::Ruling& ruling, Referee& referee);

/// Announces it, and carries out whatever of it is on the table. The clocks and the seats are not.
/// Throws Refused having changed nothing.
Next carry_out_ruling(const pb::Ruling& ruling, pb::Pending& pending, Referee& referee);

/// Whether it is about the units or the rules, as opposed to who plays and when.
bool changes_the_table(const pb::Ruling& ruling);

Objection bad_unit_name(const std::string& name);

/// Why a unit cannot be added to these under that name.
template <class Units>
Objection cannot_add_unit(const Units& units, const std::string& name) {
  if (units.size() >= kMostUnits) return "The battle has as many units as it may.";
  if (std::ranges::any_of(units, [&name](const auto& unit) { return unit.name() == name; }))
    return "Another unit has that name.";
  return bad_unit_name(name);
}

}  // namespace halfbound
