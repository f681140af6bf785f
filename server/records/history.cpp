#include "server/records/history.hpp"

#include <algorithm>

#include "persistence/steps.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/rewind.hpp"
#include "rules/registry.hpp"
#include "server/records/inspection.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

pb::ScenarioFile opening_of(const pb::Step& first) {
  Game game = game_for(first);
  game.replay(first);
  pb::ScenarioFile file;
  *file.mutable_scenario() = game.table().field().scenario;
  for (const pb::RecordedEvent& recorded : first.events()) {
    const pb::Event& event = recorded.event();
    if (event.has_briefed()) *file.add_briefings() = event.briefed();
    if (event.has_secrets_restored()) *file.mutable_secrets() = event.secrets_restored();
  }
  return file;
}

void start_from(const Table& table, pb::ScenarioFile& file) {
  pb::Scenario& scenario = *file.mutable_scenario() = table.field().scenario;
  table.rules().start_from(table.open().view, scenario);
  *scenario.mutable_start() = table.progress();
  // The coach follows a battle from its first move.
  scenario.clear_guided();
  *file.mutable_secrets() = secrets_of_play(table);
}

bool starts_in(const pb::ScenarioFile& file, int turn, Side phasing) {
  return file.scenario().start().turn() == turn && file.scenario().start().phasing() == phasing;
}

Opening opening_after(std::span<const pb::Step> steps, std::uint32_t number) {
  Game game = game_for(steps.front());
  for (const pb::Step& step : steps) {
    if (game.public_steps() == number) break;
    game.replay(step);
  }
  if (number == 0 || game.public_steps() != number)
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "That battle had no such step.");
  if (game.over()) refuse_if("The battle was over by then.");
  require_playable(game);
  pb::ScenarioFile file = opening_of(steps.front());
  start_from(game.table(), file);
  return {std::move(file), std::move(game)};
}

}  // namespace

pb::Step parse_step(const std::string& payload) {
  pb::Step step;
  ensure(step.ParseFromString(payload), "a stored step cannot be read");
  return step;
}

std::vector<pb::Step> steps_of(persistence::Database& database, std::string_view id) {
  const std::vector<std::string> payloads = persistence::read_steps(database, id);
  ensure(!payloads.empty(), "a game has no steps");
  std::vector<pb::Step> steps(payloads.size());
  std::ranges::transform(payloads, steps.begin(), parse_step);
  return steps;
}

std::optional<LoadedGame> load_game(persistence::Database& database, std::string_view id) {
  auto row = persistence::find_game(database, id);
  if (!row) return std::nullopt;
  const std::vector<pb::Step> steps = steps_of(database, id);
  LoadedGame loaded{*row, game_for(steps.front()), ledger_of(*row)};
  for (const pb::Step& step : steps) {
    loaded.game.replay(step);
    loaded.receipts.add(step);
    loaded.undo_history.add(step, loaded.game.table().rules());
  }
  if (row->stints.empty()) {
    loaded.row.stints = stints_in(*row, steps);
    loaded.stints_unsaved = !loaded.row.stints.empty();
  }
  if (loaded.ledger.has_volunteer()) {
    const auto volunteer =
        persistence::find_account(database, loaded.ledger.volunteer().user().id());
    if (volunteer && volunteer->membership == pb::MEMBERSHIP_MEMBER) {
      loaded.ledger.mutable_volunteer()->mutable_user()->set_name(volunteer->name);
    } else {
      loaded.ledger.clear_volunteer();
    }
  }
  return loaded;
}

pb::ScenarioFile file_of(persistence::Database& database, std::string_view id) {
  return opening_of(parse_step(persistence::read_step(database, id, 1)));
}

pb::ScenarioFile file_from(std::span<const pb::Step> steps, int turn, Side phasing) {
  pb::ScenarioFile file = opening_of(steps.front());
  // From the very start, whatever precedes play, such as hiding caches, is done afresh.
  if (starts_in(file, turn, phasing)) return file;

  const std::vector<bool> undone = undone_among(steps);
  Game game = game_for(steps.front());
  bool found = false;
  for (std::size_t i = 0; i < steps.size() && !found; ++i) {
    game.replay(steps[i], [&](const pb::RecordedEvent& recorded) {
      const pb::HalfBegan& half = recorded.event().half_began();
      if (undone[i] || !recorded.event().has_half_began() || half.turn() != turn ||
          half.phasing() != phasing)
        return;
      start_from(game.table(), file);
      file.mutable_scenario()->mutable_start()->set_turn(turn);
      file.mutable_scenario()->mutable_start()->set_phasing(phasing);
      found = true;
    });
  }
  if (!found) throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "That battle had no such half turn.");
  return file;
}

Opening opening_in(const pb::Step& first) {
  Opening opening{opening_of(first), std::nullopt};
  if (std::ranges::any_of(first.events(), &pb::Event::has_rewound, &pb::RecordedEvent::event))
    opening = opening_after({&first, 1}, 1);
  return opening;
}

Opening opening_of_refight(std::span<const pb::Step> steps, const pb::Refight& from) {
  if (from.has_after_step()) return opening_after(steps, from.after_step());
  // A battle that began in the middle of a half has no earlier point of that half to go back to.
  if (starts_in(opening_of(steps.front()), from.turn(), from.phasing()))
    return opening_in(steps.front());
  return {file_from(steps, from.turn(), from.phasing()), std::nullopt};
}

Game game_after(persistence::Database& database, std::string_view id, std::uint32_t steps,
                const Game* start) {
  const std::uint32_t known =
      start == nullptr || start->stored_steps() > steps ? 0 : start->stored_steps();
  const std::vector<std::string> payloads = persistence::read_steps(database, id, known, steps);
  ensure(steps > 0 && known + payloads.size() == steps, "a game has lost some steps");
  Game game = known == 0 ? game_for(parse_step(payloads.front())) : *start;
  for (const std::string& payload : payloads) game.replay(parse_step(payload));
  return game;
}

Game game_at_step(std::span<const pb::Step> steps, std::uint32_t number) {
  const auto latest = static_cast<std::uint32_t>(std::ranges::count_if(steps, is_public));
  if (number < 1 || number >= latest)
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is no such earlier step.");
  Game game = game_for(steps.front());
  for (const pb::Step& step : steps) {
    if (game.public_steps() < number) {
      game.replay(step);
    } else if (!step.events().empty() && step.events(0).event().has_dice_changed() &&
               !step.events(0).event().dice_changed().restored()) {
      refuse_if("That was played before the battle was imported.");
    }
  }
  return game;
}

}  // namespace halfbound::server
