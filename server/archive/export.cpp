#include "server/archive/export.hpp"

#include "server/archive/annotations.hpp"
#include "server/archive/audit.hpp"
#include "server/archive/memoirs.hpp"
#include "server/archive/replay.hpp"
#include "server/archive/rolls_csv.hpp"
#include "server/base/base64.hpp"
#include "server/records/display_names.hpp"
#include "server/records/record_file.hpp"
#include "server/records/stints.hpp"
#include "server/records/summary.hpp"
#include "server/records/table_result.hpp"

namespace halfbound::server {
namespace {

constexpr std::string_view kPlaceForData = "HALFBOUND_REVIEW";

/// A file goes to other people, so it has no bookmarks and names no account.
pb::Annotations comments_of(const StoredBattle& battle, pb::Eyes eyes) {
  std::vector<AnnotationRow> rows =
      AnnotationTargets(battle.steps, eyes).seen_of(battle.annotations);
  std::erase_if(rows, [](const AnnotationRow& row) { return row.bookmark; });
  DisplayNames names(battle.row);
  for (AnnotationRow& row : rows) row.writer = {"", names.message_for(row.writer).name()};
  return annotations_message(rows, battle.row, {});
}

std::string name_in(const SeatRow& seat, DisplayNames& names) {
  return seat.user.id.empty() ? seat.label : names.message_for(seat.user).name();
}

/// Stints that the steps imply are left out, so that an earlier version can read the record.
void add_stints(const StoredBattle& battle, DisplayNames& names, pb::Record& record) {
  if (battle.row.stints == stints_in(battle.row, battle.steps)) return;
  for (const StintRow& row : battle.row.stints) {
    pb::Stint& stint = *record.add_stints() = message_of(row, names);
    if (stint.has_user()) stint.mutable_user()->clear_id();
  }
}

/// The data goes in as base64, so no text of a user's can close the script that holds it.
std::string with_data(std::string_view page, const pb::Review& review) {
  const std::size_t place = page.find(kPlaceForData);
  ensure(place != std::string_view::npos, "the report's page has no place for its data");
  return std::string(page).replace(place, kPlaceForData.size(), base64(review.SerializeAsString()));
}

}  // namespace

pb::Record record_of(const StoredBattle& battle, pb::Eyes eyes) {
  pb::Record record;
  record.set_format(kRecordFormat);
  record.set_game_id(battle.row.id);
  record.set_title(battle.row.entry.title);
  record.set_campaign(battle.row.entry.campaign);
  if (const pb::Ledger ledger = ledger_of(battle.row); ledger.has_refight_of())
    *record.mutable_refight_of() = ledger.refight_of();
  DisplayNames names(battle.row);
  for (const SeatRow& row : battle.row.seats) {
    pb::RecordedSeat& seat = *record.add_seats();
    seat.set_id(row.id);
    seat.set_side(side_of(row));
    seat.set_name(name_in(row, names));
    seat.set_computer(static_cast<pb::ComputerLevel>(row.computer));
  }
  record.set_umpire(name_in(battle.row.umpire, names));
  add_stints(battle, names, record);
  if (const auto account = table_account_of(battle.row)) *record.mutable_table_account() = *account;
  *record.mutable_pictures() = battle.pictures;
  *record.mutable_comments() = comments_of(battle, eyes).annotations();
  *record.mutable_memoirs() = memoirs_to_carry(battle, eyes).memoirs();
  if (eyes == pb::EYES_ALL) {
    record.mutable_steps()->Add(battle.steps.begin(), battle.steps.end());
    record.set_dice_key(revealed_key(battle));
    if (battle.all_is_open()) *record.mutable_earlier_dice_keys() = earlier_keys_of(battle.row);
  } else {
    record.set_eyes(eyes);
    *record.mutable_seen() =
        replay_whole(rule_set_of(battle.steps.front()), battle.steps, eyes).steps();
  }
  return record;
}

pb::Review review_of(const StoredBattle& battle, pb::Eyes eyes, const Account& requester) {
  pb::Review review =
      replay_whole(rule_set_of(battle.steps.front()), battle.steps, eyes, battle.sealed);
  review.set_eyes(eyes);
  *review.mutable_annotations() =
      annotations_message(AnnotationTargets(battle.steps, eyes).seen_of(battle.annotations),
                          battle.row, requester)
          .annotations();
  *review.mutable_audit() = open_audit(battle);
  if (const auto account = table_account_of(battle.row)) *review.mutable_table_account() = *account;
  *review.mutable_memoirs() = memoirs_for(battle.row, battle.memoirs, requester).memoirs();
  review.set_may_write_memoir(may_write_memoir(battle.row, requester));
  review.set_may_analyse(battle.analysis.has_value());
  if (battle.analysis) *review.mutable_analysis() = *battle.analysis;
  review.set_began_ms(battle.steps.front().time_ms());
  return review;
}

std::string export_battle(const StoredBattle& battle, pb::Eyes eyes, const ExportFormat& format,
                          std::string_view report_page, Moment now) {
  if (format.name == "record") return record_file(record_of(battle, eyes));
  if (format.name == "json") return record_json(record_of(battle, eyes));
  pb::Review review = review_of(battle, eyes, {});
  *review.mutable_game() = summary_of(battle.row, {}, "", now);
  *review.mutable_annotations() = comments_of(battle, eyes).annotations();
  *review.mutable_memoirs() = memoirs_to_carry(battle, eyes).memoirs();
  *review.mutable_pictures() = battle.pictures;
  return format.name == "csv" ? rolls_csv(review) : with_data(report_page, review);
}

}  // namespace halfbound::server
