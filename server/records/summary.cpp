#include "server/records/summary.hpp"

#include <fmt/format.h>

#include "server/records/campaign_deadline.hpp"
#include "server/records/clocks.hpp"
#include "server/records/display_names.hpp"
#include "server/records/duties.hpp"
#include "server/records/stints.hpp"
#include "server/records/table_result.hpp"

namespace halfbound::server {
namespace {

/// The people of one game, as one viewer is shown them.
class SummaryBuilder {
 public:
  SummaryBuilder(const GameRow& game, const pb::Ledger& ledger, const Account& viewer,
                 std::string_view base_url, pb::GameSummary& summary)
      : game_(game),
        ledger_(ledger),
        viewer_(viewer),
        base_url_(base_url),
        summary_(summary),
        names_(game) {}

  void add_all() {
    for (const SeatRow& row : game_.seats) add_seat(row);
    if (game_.umpire != SeatRow()) add_umpire();
    if (ledger_.has_volunteer()) {
      const pb::User& user = ledger_.volunteer().user();
      *summary_.mutable_volunteer() = ledger_.volunteer();
      *summary_.mutable_volunteer()->mutable_user() = names_.message_for({user.id(), user.name()});
    }
    for (const StintRow& row : game_.stints) *summary_.add_stints() = message_of(row, names_);
    for (const Duty& duty : duties_of(game_, ledger_, summary_.standing())) add_duty(duty);
    if (!ledger_.has_widened()) return;
    summary_.mutable_widened()->set_at_ms(ledger_.widened().at_ms());
    if (const User by = user_known_as(ledger_.widened().by().id()); !by.name.empty())
      *summary_.mutable_widened()->mutable_by() = names_.message_for(by);
  }

 private:
  void describe(const SeatRow& row, bool invites, pb::Seat& seat) {
    if (row.user.id.empty()) seat.set_label(row.label);
    if (!row.user.id.empty()) *seat.mutable_user() = names_.message_for(row.user);
    seat.set_disabled(row.status == persistence::UserStatus::kDisabled);
    seat.set_may_free(may_free(game_, summary_.standing(), row, viewer_));
    if (invites) seat.set_invitation_url(fmt::format("{}/join/{}", base_url_, row.invitation));
  }

  void add_seat(const SeatRow& row) {
    pb::Seat& seat = *summary_.add_seats();
    seat.set_id(row.id);
    seat.set_side(side_of(row));
    seat.set_computer(static_cast<pb::ComputerLevel>(row.computer));
    const bool empty = row.user.id.empty() && !row.invitation.empty();
    describe(row, empty && may_fill(game_, row, viewer_.id), seat);
    if (empty && row.computer == 0) summary_.set_status(pb::GAME_STATUS_OPEN);
    seat.set_open(is_open(game_, ledger_, row));
    if (!row.offered_to.id.empty()) *seat.mutable_offered_to() = names_.message_for(row.offered_to);
  }

  void add_umpire() {
    summary_.set_may_hand_over(may_hand_over(game_, viewer_));
    summary_.mutable_umpire()->set_id(kUmpiresSeat);
    describe(game_.umpire, ledger_.handing_over() && summary_.may_hand_over(),
             *summary_.mutable_umpire());
  }

  void add_duty(const Duty& duty) {
    pb::Duty& told = *summary_.add_duties();
    told.set_kind(duty.kind);
    told.set_seat(duty.seat);
    *told.mutable_user() = names_.message_for(user_known_as(duty.user));
    if (duty.user == viewer_.id) summary_.set_awaited(true);
  }

  /// The name is empty if the user has no part in the game.
  [[nodiscard]] User user_known_as(std::string_view id) const {
    for (const SeatRow& seat : game_.seats) {
      if (seat.user.id == id) return seat.user;
      if (seat.offered_to.id == id) return seat.offered_to;
    }
    for (const User& user : people_at_the_table(game_)) {
      if (!id.empty() && user.id == id) return user;
    }
    return is_umpire(game_, id) ? game_.umpire.user : User{std::string(id), ""};
  }

  const GameRow& game_;
  const pb::Ledger& ledger_;
  const Account& viewer_;
  std::string_view base_url_;
  pb::GameSummary& summary_;
  DisplayNames names_;
};

}  // namespace

pb::GameSummary summary_of(const GameRow& game, const Account& viewer, std::string_view base_url,
                           Moment now) {
  pb::GameSummary summary;
  summary.set_id(game.id);
  summary.set_updated_ms(game.updated_ms);
  // One damaged game must not hide the rest of a list.
  if (!summary.mutable_standing()->ParseFromString(game.standing))
    summary.mutable_standing()->Clear();
  summary.set_status(pb::GAME_STATUS_PLAYING);
  const pb::Ledger ledger = ledger_of(game);
  SummaryBuilder(game, ledger, viewer, base_url, summary).add_all();
  if (summary.standing().has_result()) summary.set_status(pb::GAME_STATUS_FINISHED);

  summary.set_visibility(ledger.visibility());
  summary.set_open(ledger.open());
  *summary.mutable_offers() = ledger.offers();
  summary.set_rematch_id(ledger.rematch_id());
  summary.set_may_delete(may_delete(game, ledger, viewer));
  summary.set_title(game.entry.title);
  summary.set_table_result(static_cast<pb::TableResultState>(game.table_result.state));
  summary.set_paused(ledger.paused());
  summary.set_campaign(game.entry.campaign);
  summary.set_campaign_id(game.campaign_link.campaign);
  summary.set_sealed(game.campaign_link.sealed);
  const persistence::CampaignLink& link = game.campaign_link;
  if (const auto due = battle_deadline_of(link.deadline_ms, link.deadline_state, link.terms, now);
      due && !summary.standing().has_result())
    *summary.mutable_deadline() = *due;
  summary.set_may_describe(may_describe(game, viewer));
  summary.set_may_hint(!summary.standing().has_result() && plays_only_the_computer(game, viewer));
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

}  // namespace halfbound::server
