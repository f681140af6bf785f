#include "server/games/summary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/errors.hpp"
#include "server/accounts/tokens.hpp"
#include "server/games/clocks.hpp"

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
    standing.mutable_waiting_for_seats()->MergeFrom(question.seats());
  }
  for (const Side side : {kAttacker, kDefender})
    standing.add_chiefs(chief_of(game.table().open().view, side));
  if (game.over()) *standing.mutable_result() = progress.result();
  return standing.SerializeAsString();
}

GameRow new_game_row(const Game& game, std::string dice_key, std::int64_t now_ms) {
  const pb::Scenario& scenario = game.table().field().scenario;
  GameRow row{
      new_id(),
      scenario.name(),
      std::move(dice_key),
      standing_of(game),
      now_ms,
      {SeatRow{first_seat_of(kAttacker), kAttacker}, SeatRow{first_seat_of(kDefender), kDefender}}};
  row.entry.scenario_title = scenario.title();
  return row;
}

bool is_umpire(const GameRow& game, std::string_view user_id) {
  return !user_id.empty() && game.umpire.user.id == user_id;
}

bool is_keeper(const GameRow& game, std::string_view user_id) {
  return !user_id.empty() && game.entry.keeper == user_id;
}

bool has_a_seat(const GameRow& game, std::string_view user_id) {
  return !user_id.empty() && std::ranges::any_of(game.seats, [&](const SeatRow& seat) {
    return seat.user.id == user_id;
  });
}

const SeatRow& seat_numbered(const GameRow& game, SeatId id) {
  const auto found = std::ranges::find(game.seats, id, &SeatRow::id);
  ensure(found != game.seats.end(), "a commander has no seat");
  return *found;
}

const SeatRow& own_seat(const GameRow& game, const User& user, SeatId id) {
  for (const SeatRow& seat : game.seats) {
    if (seat.id == id && seat.user.id == user.id) return seat;
  }
  throw forbidden("That is not your seat.");
}

const SeatRow& seat_open_to(const GameRow& game, const User& user, SeatId id) {
  const auto found = std::ranges::find(game.seats, id, &SeatRow::id);
  return found != game.seats.end() && is_umpire(game, user.id) ? *found : own_seat(game, user, id);
}

pb::Author author_of(const SeatRow& seat, pb::AuthorKind kind) {
  pb::Author author;
  author.set_kind(kind);
  author.set_seat(seat.id);
  author.set_side(side_of(seat));
  return author;
}

pb::Ledger ledger_of(const GameRow& game) {
  pb::Ledger ledger;
  if (!ledger.ParseFromString(game.ledger)) {
    ledger.Clear();
    ledger.set_begun(true);
  }
  return ledger;
}

bool may_fill(const GameRow& game, const SeatRow& seat, std::string_view user_id) {
  if (is_umpire(game, user_id)) return true;
  bool side_has_a_player = false;
  for (const SeatRow& other : game.seats) {
    if (other.side != seat.side || other.user.id.empty()) continue;
    if (other.user.id == user_id) return true;
    side_has_a_player = true;
  }
  return !side_has_a_player && game.umpire.user.id.empty() &&
         (has_a_seat(game, user_id) || is_keeper(game, user_id));
}

std::optional<Side> campaign_side_of(const GameRow& game, std::string_view user_id) {
  const auto found = game.affiliation.sides.find(user_id);
  if (found == game.affiliation.sides.end()) return std::nullopt;
  return static_cast<Side>(found->second);
}

void require_unsealed(const GameRow& game) {
  if (game.affiliation.sealed)
    throw forbidden("A campaign's battle can be fought again once the campaign is over.");
}

bool may_describe(const GameRow& game, const Account& user) {
  return user.administrator || has_a_seat(game, user.id) || is_umpire(game, user.id) ||
         is_keeper(game, user.id);
}

bool may_watch(const GameRow& game, const Account& user) {
  return game.entry.shared || may_describe(game, user) || game.affiliation.sides.contains(user.id);
}

void require_sight(const GameRow& game, const Account& user) {
  if (ledger_of(game).visibility() == pb::VISIBILITY_PUBLIC) return;
  if (user.id.empty()) throw not_signed_in();
  require_member(user);
  if (!may_watch(game, user)) throw game_private();
}

bool may_delete(const GameRow& game, const pb::Ledger& ledger, const Account& user) {
  const auto is_nobody_elses = [&user](const SeatRow& seat) {
    return seat.user.id == user.id || (seat.user.id.empty() && seat.computer == 0);
  };
  const auto is_no_other_users = [&user](const SeatRow& seat) {
    return seat.user.id == user.id || seat.user.id.empty();
  };
  if (!game.affiliation.campaign.empty()) return user.administrator;
  const bool no_other_umpire = is_no_other_users(game.umpire);
  if (user.administrator || (is_keeper(game, user.id) && no_other_umpire &&
                             std::ranges::all_of(game.seats, is_no_other_users)))
    return true;
  if (!ledger.begun()) return has_a_seat(game, user.id) || is_umpire(game, user.id);
  return has_a_seat(game, user.id) && no_other_umpire &&
         std::ranges::all_of(game.seats, is_nobody_elses);
}

pb::GameSummary summary_of(const GameRow& game, const Account& viewer, std::string_view base_url,
                           Moment now) {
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
    if (row.user.id.empty()) seat.set_label(row.label);
    seat.set_computer(static_cast<pb::ComputerLevel>(row.computer));
    if (!row.user.id.empty()) {
      *seat.mutable_user() = message_of(row.user);
    } else if (!row.invitation.empty()) {
      if (row.computer == 0) summary.set_status(pb::GAME_STATUS_OPEN);
      if (may_fill(game, row, viewer.id))
        seat.set_invitation_url(fmt::format("{}/join/{}", base_url, row.invitation));
    }
  }
  if (summary.standing().has_result()) summary.set_status(pb::GAME_STATUS_FINISHED);

  const pb::Ledger ledger = ledger_of(game);
  summary.set_visibility(ledger.visibility());
  summary.set_open(ledger.open());
  *summary.mutable_offers() = ledger.offers();
  summary.set_rematch_id(ledger.rematch_id());
  summary.set_may_delete(may_delete(game, ledger, viewer));
  summary.set_title(game.entry.title);
  summary.set_paused(ledger.paused());
  if (ledger.has_volunteer()) *summary.mutable_volunteer() = ledger.volunteer();
  if (game.umpire != SeatRow()) {
    summary.mutable_umpire()->set_id(kUmpiresSeat);
    summary.mutable_umpire()->set_label(game.umpire.label);
    if (!game.umpire.user.id.empty())
      *summary.mutable_umpire()->mutable_user() = message_of(game.umpire.user);
  }
  summary.set_campaign(game.entry.campaign);
  summary.set_campaign_id(game.affiliation.campaign);
  summary.set_sealed(game.affiliation.sealed);
  summary.set_may_describe(may_describe(game, viewer));
  summary.set_imported(!game.entry.digest.empty());
  if (ledger.has_refight_of()) *summary.mutable_refight_of() = ledger.refight_of();
  if (ledger.has_clocks()) {
    *summary.mutable_time_control() = ledger.time_control();
    *summary.mutable_clocks() = ledger.clocks();
    run_clocks(*summary.mutable_clocks(), now.served_ms);
    summary.mutable_clocks()->set_at_ms(now.utc_ms);
  }
  return summary;
}

bool waits_for(const pb::GameSummary& game, std::string_view user_id) {
  return !game.paused() && std::ranges::any_of(game.seats(), [&](const pb::Seat& seat) {
    return seat.user().id() == user_id && seat.computer() == 0 &&
           std::ranges::count(game.standing().waiting_for_seats(), seat.id()) > 0;
  });
}

}  // namespace halfbound::server
