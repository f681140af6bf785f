#include "server/games/summary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/errors.hpp"
#include "server/accounts/tokens.hpp"

namespace halfbound::server {

std::string standing_of(const Game& game) {
  const pb::Scenario& scenario = game.table().field().scenario;
  const pb::Progress& progress = game.table().progress();
  pb::Standing standing;
  standing.set_scenario(scenario.name());
  standing.set_title(scenario.title());
  *standing.mutable_armies() = scenario.armies();
  standing.set_rules(pb::Scenario::descriptor()->FindFieldByNumber(scenario.rules_case())->name());
  standing.set_turn(progress.turn());
  standing.set_phasing(progress.phasing());
  for (const pb::Question& question : game.pending().questions()) {
    standing.add_waiting_for(question.side());
  }
  if (game.over()) *standing.mutable_result() = progress.result();
  return standing.SerializeAsString();
}

GameRow new_game_row(const Game& game, std::string dice_key, std::int64_t now_ms) {
  return {new_id(),
          game.table().field().scenario.name(),
          std::move(dice_key),
          standing_of(game),
          now_ms,
          {SeatRow{1, kAttacker, {}, {}}, SeatRow{2, kDefender, {}, {}}}};
}

bool has_a_seat(const GameRow& game, std::string_view user_id) {
  return !user_id.empty() && std::ranges::any_of(game.seats, [&](const SeatRow& seat) {
    return seat.user.id == user_id;
  });
}

const SeatRow& seat_for(const GameRow& game, Side side) {
  const auto found = std::ranges::find(game.seats, side, side_of);
  ensure(found != game.seats.end(), "a side has no seat");
  return *found;
}

pb::GameSummary summary_of(const GameRow& game, std::string_view user_id,
                           std::string_view base_url) {
  pb::GameSummary summary;
  summary.set_id(game.id);
  summary.set_updated_ms(game.updated_ms);
  // A damaged one must not hide the rest of a list.
  if (!summary.mutable_standing()->ParseFromString(game.standing))
    summary.mutable_standing()->Clear();
  summary.set_status(pb::GAME_STATUS_PLAYING);
  for (const SeatRow& row : game.seats) {
    pb::Seat& seat = *summary.add_seats();
    seat.set_id(row.id);
    seat.set_side(side_of(row));
    seat.set_computer(static_cast<pb::ComputerLevel>(row.computer));
    if (!row.user.id.empty()) {
      seat.mutable_user()->set_id(row.user.id);
      seat.mutable_user()->set_name(row.user.name);
    } else if (!row.invitation.empty()) {
      if (row.computer == 0) summary.set_status(pb::GAME_STATUS_OPEN);
      if (has_a_seat(game, user_id)) {
        seat.set_invitation_url(fmt::format("{}/join/{}", base_url, row.invitation));
      }
    }
  }
  if (summary.standing().has_result()) summary.set_status(pb::GAME_STATUS_FINISHED);
  return summary;
}

}  // namespace halfbound::server
