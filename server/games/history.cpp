#include "server/games/history.hpp"

#include <algorithm>

#include "persistence/steps.hpp"
#include "rules/core/errors.hpp"
#include "rules/registry.hpp"

namespace halfbound::server {
namespace {

constexpr std::uint32_t kMostViews = 200;

std::vector<pb::Step> parse_steps(std::span<const std::string> payloads) {
  ensure(!payloads.empty(), "a game has no steps");
  std::vector<pb::Step> steps(payloads.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    ensure(steps[i].ParseFromString(payloads[i]), "a stored step cannot be read");
  }
  return steps;
}

/// The first public step that needs its view.
std::uint32_t first_with_a_view(const std::vector<pb::Step>& steps, SeatId seat,
                                std::optional<std::uint32_t> seen_step) {
  std::uint32_t latest = 0;
  std::uint32_t own_order = 0;
  for (const pb::Step& step : steps) {
    if (is_public(step)) ++latest;
    const pb::Author& author = step.command().author();
    if (author.kind() == pb::AUTHOR_KIND_SEAT && author.seat() == seat) own_order = latest;
  }
  // A spectator has missed nothing.
  return std::clamp(seen_step.value_or(seat == 0 ? latest : own_order),
                    latest - std::min(latest, kMostViews - 1), latest);
}

}  // namespace

std::optional<LoadedGame> load_game(persistence::Database& database, std::string_view id) {
  auto row = persistence::find_game(database, id);
  if (!row) return std::nullopt;
  const std::vector<pb::Step> steps = parse_steps(persistence::read_steps(database, id));
  LoadedGame loaded{*row, game_for(steps.front()), ledger_of(*row)};
  for (const pb::Step& step : steps) {
    loaded.game.replay(step);
    loaded.receipts.add(step.command(), loaded.game.public_steps());
    loaded.trail.add(step, loaded.game.table().rules());
  }
  return loaded;
}

pb::ScenarioFile file_of(persistence::Database& database, std::string_view id) {
  const std::string first = persistence::first_step(database, id);
  const pb::Step step = parse_steps({&first, 1}).front();
  Game game = game_for(step);
  game.replay(step);
  pb::ScenarioFile file;
  *file.mutable_scenario() = game.table().field().scenario;
  for (const pb::RecordedEvent& recorded : step.events()) {
    if (recorded.event().has_briefed()) *file.add_briefings() = recorded.event().briefed();
  }
  return file;
}

Game game_after(persistence::Database& database, std::string_view id, std::uint32_t steps) {
  std::vector<std::string> payloads = persistence::read_steps(database, id);
  payloads.resize(steps);
  const std::vector<pb::Step> parsed = parse_steps(payloads);
  Game game = game_for(parsed.front());
  for (const pb::Step& step : parsed) game.replay(step);
  return game;
}

pb::Watching history_for(std::span<const std::string> payloads, SeatId seat, Side side,
                         std::optional<std::uint32_t> seen_step) {
  const std::vector<pb::Step> steps = parse_steps(payloads);
  const std::uint32_t views_from = first_with_a_view(steps, seat, seen_step);
  pb::Watching watching;
  Game game = game_for(steps.front());
  for (const pb::Step& step : steps) {
    game.replay(step);
    pb::SeenStep seen = seen_by(side, step, game);
    if (seen.events().empty()) continue;
    if (seen.number() >= views_from) *seen.mutable_view() = game.view(side);
    *watching.add_steps() = std::move(seen);
  }
  return watching;
}

}  // namespace halfbound::server
