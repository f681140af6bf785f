#include "server/records/inspection.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/core/archive_adapter.hpp"
#include "rules/core/record_limits.hpp"
#include "rules/registry.hpp"
#include "rules/scenario/terrain.hpp"
#include "server/records/history.hpp"
#include "server/records/record_file.hpp"

namespace halfbound::server {
namespace {

void inspect_values(const pb::Step& step) {
  const auto breach = limit_breach_in(step);
  if (breach && breach->unknown) throw NewerRecord("it has " + breach->what);
  if (breach) throw BrokenInvariant(breach->what + " is out of bounds");
}

void inspect_scenario(const pb::Step& first) {
  ensure(!first.events().empty() && first.events(0).event().has_game_began() &&
             first.events(0).audience() == pb::AUDIENCE_EVERYONE,
         "the game does not begin");
  const pb::Scenario& scenario = first.events(0).event().game_began().scenario();
  ensure(scenario.armies_size() == 2 && scenario.armies(0).side() == kAttacker &&
             scenario.armies(1).side() == kDefender,
         "there are not two armies");
  ensure(scenario::is_within_limits(scenario.terrain()), "the terrain is beyond the limits");
}

/// Checks a table from which play may go on: the last one, or one that a refight may start from.
void inspect_table(const Table& table, const ArchiveAdapter& archive_adapter) {
  const pb::View& open = table.open().view;
  ensure(open.progress().turn() >= 1 && open.progress().phasing() != kNobody, "it is no turn");
  const auto units = [&](Side side) {
    return table.rules().losses(open, table.secrets(), side).units;
  };
  ensure(units(kAttacker) + units(kDefender) <= kMostUnits, "there are too many units");
  if (const Objection why = archive_adapter.unplayable(table.open())) throw BrokenInvariant(*why);
  std::ignore = table.whole_view();
  for (const Side side : {kAttacker, kDefender}) std::ignore = chief_of(open, side);
}

void inspect_step(const pb::Step& step, const ArchiveAdapter& archive_adapter, Game& game) {
  ensure(!game.over() || enters_a_result(step), "the battle is already over");
  ensure(step.rewinds_to() <= game.stored_steps(), "an undo goes forward");
  game.replay(step, [&](const pb::RecordedEvent& recorded) {
    const pb::Event& event = recorded.event();
    ensure(event.kind_case() != pb::Event::KIND_NOT_SET, "an event is empty");
    if (event.has_game_began()) return;
    if (event.has_half_began()) inspect_table(game.table(), archive_adapter);
    std::ignore = archive_adapter.rolls_in(event, game.table().open());
    std::ignore = archive_adapter.moment_in(event, game.table().open());
  });
  ensure(game.over() == step.pending().frames().empty(), "the sequence of play is lost");
}

}  // namespace

void require_playable(const Game& game) {
  try {
    inspect_table(game.table(), *rule_set_of(game.table().field().scenario).archive_adapter);
    ensure(!game.pending().questions().empty(), "nobody is being asked");
  } catch (const std::exception& error) {
    refuse_if(fmt::format("The record is damaged at that step ({}).", error.what()));
  }
}

void inspect_record(const pb::Record& record) {
  if (!record.seen().empty()) {
    refuse_record(
        "This file has only what one seat knew of an unfinished battle. Export the battle again "
        "once it is over.");
  }
  if (record.steps().empty()) refuse_record("The record has no steps.");
  if (record.steps_size() > static_cast<int>(kMostSteps) + 1)
    refuse_record(fmt::format("A record may have {} steps.", kMostSteps));
  int entry = 0;
  std::optional<Game> game;
  try {
    for (const pb::Step& step : record.steps()) {
      ++entry;
      inspect_values(step);
      if (!game) {
        inspect_scenario(step);
        game = game_for(step);
      }
      inspect_step(step, *rule_set_of(record.steps(0)).archive_adapter, *game);
    }
    inspect_table(game->table(), *rule_set_of(record.steps(0)).archive_adapter);
  } catch (const NewerRecord&) {
    throw;
  } catch (const std::exception& error) {
    std::string cause = error.what();
    if (!cause.ends_with('.')) cause += '.';
    refuse_record(fmt::format("The record is damaged at entry {} of its steps: {}", entry, cause));
  }
}

}  // namespace halfbound::server
