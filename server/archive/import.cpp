#include "server/archive/import.hpp"

#include <algorithm>
#include <set>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include "persistence/imports.hpp"
#include "persistence/steps.hpp"
#include "server/archive/audit.hpp"
#include "server/archive/memoirs.hpp"
#include "server/base/ids.hpp"
#include "server/base/user_text.hpp"
#include "server/games/edits/seating.hpp"
#include "server/games/edits/stand_in.hpp"
#include "server/records/inspection.hpp"
#include "server/records/record_file.hpp"
#include "server/records/stints.hpp"
#include "server/records/table_result.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kMostSeats = 12;

pb::Record unpacked(std::string_view bytes) {
  pb::Record record;
  require_intact(unpack_record(bytes, record));
  return record;
}

std::vector<pb::Step> inspected_steps(const pb::Record& record) {
  inspect_record(record);
  return {record.steps().begin(), record.steps().end()};
}

[[noreturn]] void refuse_as_damaged(const std::exception& error) {
  refuse_record(fmt::format("The record is damaged: {}", error.what()));
}

GameEdit edit_of(Steps steps, const std::string& dice_key, Moment now) {
  try {
    return {steps, dice_key, now};
  } catch (const std::exception& error) {
    refuse_as_damaged(error);
  }
}

/// An unfinished game is known by its id and first commitment. If its steps counted, a player could
/// learn its secrets by importing guesses at them, until one was found to be there already.
std::string digest_of(const std::string& id, Steps steps, bool over) {
  if (!over)
    return sha256("unfinished " + id +
                  steps.front().events(0).event().game_began().dice_commitment());
  std::string digests;
  for (const pb::Step& step : steps) digests += sha256(step.SerializeAsString());
  return sha256(digests);
}

/// The times of the public steps. They tell one course of a battle from another, and are public.
std::vector<std::int64_t> public_step_times(Steps steps) {
  std::vector<std::int64_t> times;
  for (const pb::Step& step : steps) {
    if (is_public(step)) times.push_back(step.time_ms());
  }
  return times;
}

/// Drops trailing steps that an update may replace: new dice, a pause or a change of seats.
Steps up_to_the_last_play(Steps steps) {
  const auto is_play = [](const pb::Command& command) {
    return command.author().kind() != pb::AUTHOR_KIND_UNSPECIFIED && !command.ruling().has_pause();
  };
  while (steps.size() > 1 && !is_play(steps.back().command()))
    steps = steps.first(steps.size() - 1);
  return steps;
}

/// A damaged game counts as having no steps, so that an update may replace it.
std::vector<pb::Step> steps_unless_damaged(Database& database, const std::string& game) {
  try {
    return steps_of(database, game);
  } catch (const std::logic_error&) {
    return {};
  }
}

/// The name may be longer than a user's, by the number that tells it from a namesake.
std::string name_in_a_record(std::string_view name) {
  constexpr std::size_t kLongest = 50;
  return tidy_line(name, kLongest, "name");
}

}  // namespace

IfNewer if_newer_named(std::string_view name) {
  if (name.empty()) return IfNewer::kAsk;
  if (name == "update") return IfNewer::kUpdate;
  if (name == "copy") return IfNewer::kCopy;
  throw malformed("`newer` is update or copy.");
}

Refused cannot_update() {
  return {pb::REFUSAL_CODE_ILLEGAL,
          "The one here has been played on, or is not yours to change. Bring in a copy instead."};
}

Account operator_account() {
  Account account;
  account.id = "-";
  account.membership = pb::MEMBERSHIP_MEMBER;
  account.administrator = true;
  return account;
}

GameImport::GameImport(std::string_view bytes, const std::string& importer_id, Moment now)
    : GameImport(unpacked(bytes), importer_id, now) {}

GameImport::GameImport(const pb::Record& record, const std::string& importer_id, Moment now)
    : steps_(inspected_steps(record)),
      edit_(edit_of(steps_, record.dice_key(), now)),
      pictures_(record.pictures()),
      importer_id_(importer_id),
      bytes_(static_cast<std::int64_t>(record.ByteSizeLong())) {
  inspect_pictures(pictures_);
  const pb::Audit audit = audit_dice(steps_, record.dice_key(), record.earlier_dice_keys());
  if (audit.verdict() == pb::VERDICT_FAILED)
    refuse_record("The record's dice fail their audit. " + audit.fault());

  GameRow& row = edit_.row();
  if (is_an_id(record.game_id())) row.id = record.game_id();
  for (const std::string& key : audit.earlier_keys()) row.earlier_dice_keys += key;
  row.entry.importer_id = importer_id;
  row.entry.digest = digest_ = digest_of(record.game_id(), steps_, edit_.game().over());
  unfinished_digest_ = digest_of(record.game_id(), steps_, false);
  try {
    row.entry.title = tidy_title(record.title(), "title");
    row.entry.campaign = tidy_title(record.campaign(), "campaign's name");
    if (is_an_id(record.refight_of().game_id()) &&
        pb::Side_IsValid(record.refight_of().phasing())) {
      *edit_.ledger().mutable_refight_of() = record.refight_of();
      edit_.ledger().DiscardUnknownFields();
    }
    take_seats(record);
    take_stints(record);
    take_comments(record);
    if (edit_.game().over()) {
      if (record.has_table_account()) row.table_result = table_result_from(record.table_account());
      memoirs_ = memoirs_in(record, now.utc_ms);
      for (MemoirRow& memoir : memoirs_) memoir.writer.name = name_in_a_record(memoir.writer.name);
      const auto ending = std::ranges::find_if(
          steps_, [](const pb::Step& step) { return step.pending().frames().empty(); });
      row.updated_ms = std::min(ending->time_ms(), now.utc_ms);
    } else {
      resume();
    }
    // A game that cannot be sealed is refused now, and not in the middle of a commit.
    SealedChange::of_played_game(GameEdit(edit_));
  } catch (const std::exception& error) {
    refuse_as_damaged(error);
  }
}

void GameImport::take_seats(const pb::Record& record) {
  std::vector<SeatRow>& seats = edit_.row().seats;
  seats.clear();
  for (const pb::RecordedSeat& recorded : record.seats()) {
    const bool in_order = recorded.id() > (seats.empty() ? 0 : seats.back().id);
    ensure(in_order && recorded.id() < kUmpiresSeat && seats.size() < kMostSeats &&
               (recorded.side() == kAttacker || recorded.side() == kDefender),
           "its list of seats makes no sense.");
    const std::string name = recorded.name().empty() ? "" : name_in_a_record(recorded.name());
    seats.push_back({.id = recorded.id(),
                     .side = recorded.side(),
                     .computer = known_level(recorded.computer()),
                     .label = name,
                     .label_key = key_of(name)});
  }
  if (!record.umpire().empty()) edit_.row().umpire.label = name_in_a_record(record.umpire());
  for (const pb::Commander& commander : edit_.game().table().open().view.commanders()) {
    ensure(side_of(seat_numbered(edit_.row(), commander.seat())) == commander.side(),
           "a commander's seat is on the other side.");
  }
}

void GameImport::take_stints(const pb::Record& record) {
  GameRow& row = edit_.row();
  if (record.stints().empty()) row.stints = stints_in(row, steps_);
  for (const pb::Stint& stint : record.stints()) {
    ensure(pb::Side_IsValid(stint.side()), "someone played for a side that there is not.");
    add_stint(row, {stint.seat(),
                    stint.side(),
                    {"", stint.has_user() ? name_in_a_record(stint.user().name()) : ""},
                    stint.first_turn(),
                    stint.last_turn()});
  }
}

void GameImport::take_comments(const pb::Record& record) {
  ensure(record.comments_size() <= kMostComments, "it has too many comments.");
  const AnnotationTargets targets(steps_, pb::EYES_ALL);
  std::set<std::string> ids;
  for (pb::Annotation comment : record.comments()) {
    ensure(ids.insert(comment.id()).second, "two comments share an id.");
    comment.DiscardUnknownFields();
    comment.clear_bookmark();
    AnnotationRow& row = comments_.emplace_back(targets.row_for(comment));
    row.writer.name = name_in_a_record(comment.writer().name());
    row.written_ms = std::clamp<std::int64_t>(comment.written_ms(), 0, edit_.now().utc_ms);
  }
}

/// Whoever has the file may have seen its dice key, so the game goes on under a new key.
void GameImport::resume() {
  edit_.row().dice_key = random_bytes(KeyedDice::kKeySize);
  edit_.change_dice();
  ensure(!edit_.game().over(), "it cannot go on.");
  for (const pb::Question& question : edit_.game().pending().questions()) {
    for (const SeatId seat : question.seats())
      std::ignore = edit_.game().prompt(question.side(), seat);
  }
  open_seats(edit_);
}

std::string GameImport::own_digest() const {
  return sha256(digest_ + edit_.row().entry.importer_id);
}

/// An earlier import of this now finished battle, if that import is still unfinished.
std::optional<GameRow> GameImport::earlier_import_in(Database& database,
                                                     const Account& importer) const {
  auto found = persistence::game_with_digest(
      database, sha256(unfinished_digest_ + edit_.row().entry.importer_id));
  if (!found) found = persistence::game_with_digest(database, unfinished_digest_);
  return found && found->entry.outcome == 0 && may_watch(*found, importer) ? found : std::nullopt;
}

/// The same record imported before, or the very game that it was exported from.
std::optional<GameRow> GameImport::duplicate_in(Database& database, const Account& importer) const {
  const GameRow& row = edit_.row();
  if (auto copy = persistence::game_with_digest(database, own_digest())) return copy;
  // Someone else's private import does not count as a duplicate for this importer.
  if (auto imported = persistence::game_with_digest(database, digest_))
    return may_watch(*imported, importer) ? imported : std::nullopt;
  auto namesake = persistence::find_game(database, row.id);
  if (!namesake || (!namesake->entry.digest.empty() && !may_watch(*namesake, importer)))
    return std::nullopt;
  const bool over = edit_.game().over();
  if (over && namesake->entry.outcome == 0) return std::nullopt;
  try {
    return digest_of(row.id, steps_of(database, row.id), over) == digest_ ? namesake : std::nullopt;
  } catch (const std::logic_error&) {
    // The stored game is damaged, and the record may be all that is left of it.
    return std::nullopt;
  }
}

std::optional<GameRow> GameImport::existing_in(Database& database, const Account& importer) const {
  const std::optional<GameRow> existing = duplicate_in(database, importer);
  return existing || !edit_.game().over() ? existing : earlier_import_in(database, importer);
}

std::optional<pb::NewerMoves> GameImport::newer_than(Database& database,
                                                     const GameRow& existing) const {
  const std::vector<pb::Step> stored = steps_unless_damaged(database, existing.id);
  const std::vector<std::int64_t> theirs = public_step_times(steps_);
  if (boost::starts_with(public_step_times(stored), public_step_times(up_to_the_last_play(steps_))))
    return std::nullopt;
  pb::NewerMoves newer;
  newer.set_turn(edit_.game().table().progress().turn());
  newer.set_may_update(existing.entry.outcome == 0 &&
                       boost::starts_with(theirs, public_step_times(up_to_the_last_play(stored))));
  return newer;
}

GameImport::Stored GameImport::store(Database& database, const Account& importer,
                                     IfNewer if_newer) {
  std::optional<GameRow> existing = existing_in(database, importer);
  if ((!existing || if_newer != IfNewer::kAsk) && !has_room_for(database, importer, bytes_))
    return {.over_quota = true};
  if (!existing) return {add(database)};
  std::optional<pb::NewerMoves> newer;
  if (may_watch(*existing, importer)) newer = newer_than(database, *existing);
  if (!newer) return {std::move(*existing), true};
  const bool is_hers = is_importer(*existing, importer.id) || is_umpire(*existing, importer.id) ||
                       importer.id == operator_account().id;
  if (!is_hers || !existing->campaign_link.campaign.empty()) newer->clear_may_update();
  if (if_newer == IfNewer::kUpdate && newer->may_update()) {
    if (edit_.game().over()) {
      persistence::change_digest(database, existing->entry.digest, own_digest());
      existing->entry.digest = own_digest();
    }
    return {overwrite(database, *existing)};
  }
  if (if_newer != IfNewer::kCopy) return {std::move(*existing), true, newer};
  return {add(database)};
}

GameRow GameImport::overwrite(Database& database, const GameRow& existing) {
  GameRow& row = edit_.row();
  row.id = existing.id;
  row.entry = existing.entry;
  row.importer_status = existing.importer_status;
  row.campaign_link = existing.campaign_link;
  if (!existing.umpire.user.id.empty()) row.umpire = existing.umpire;
  // A result that was reached elsewhere counts in nobody's record here.
  for (SeatRow& seat : std::span(row.seats).first(edit_.game().over() ? 0 : row.seats.size())) {
    const auto old = std::ranges::find(existing.seats, seat.id, &SeatRow::id);
    if (old != existing.seats.end() && old->side == seat.side && !old->user.id.empty()) seat = *old;
  }
  edit_.ledger().set_visibility(ledger_of(existing).visibility());
  if (!edit_.game().over()) edit_.request_review();
  persistence::delete_steps(database, row.id);
  return write(database);
}

GameRow GameImport::store_apart(Database& database) {
  edit_.row().entry.digest = random_bytes(edit_.row().entry.digest.size());
  return add(database);
}

GameRow GameImport::add(Database& database) {
  GameRow& row = edit_.row();
  if (persistence::find_game(database, row.id)) row.id = new_id();
  if (persistence::game_with_digest(database, digest_) ||
      persistence::game_with_digest(database, own_digest())) {
    // The latest copy is the one that the next record of this battle is compared with.
    persistence::change_digest(database, own_digest(), random_bytes(row.entry.digest.size()));
    row.entry.digest = own_digest();
  }
  return write(database);
}

GameRow GameImport::write(Database& database) {
  for (AnnotationRow& comment : comments_) comment.game = edit_.row().id;
  // The edit is copied, since a write may be run again after a rollback.
  const SealedChange change = SealedChange::of_played_game(GameEdit(edit_));
  change.write(database);
  persistence::add_annotations(database, comments_);
  for (const MemoirRow& row : memoirs_) persistence::save_memoir(database, change.row().id, row);
  persistence::hold_pictures(database, PictureHolder::kBattle, change.row().id,
                             store_pictures(database, pictures_, importer_id_, edit_.now().utc_ms));
  // The pictures are counted as pictures.
  persistence::set_imported_bytes_of_game(database, change.row().id, bytes_ - bytes_in(pictures_));
  return change.row();
}

}  // namespace halfbound::server
