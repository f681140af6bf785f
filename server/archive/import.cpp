#include "server/archive/import.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "server/accounts/tokens.hpp"
#include "server/accounts/typed.hpp"
#include "server/archive/audit.hpp"
#include "server/archive/inspection.hpp"
#include "server/archive/record_file.hpp"
#include "server/games/seating.hpp"
#include "server/games/stand_in.hpp"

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

Draft draft_of(Steps steps, const std::string& dice_key, Moment now) {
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

}  // namespace

Arrival::Arrival(std::string_view bytes, const std::string& keeper, Moment now)
    : Arrival(unpacked(bytes), keeper, now, pb::VISIBILITY_CLUB) {}

Arrival::Arrival(const pb::Record& record, const std::string& keeper, Moment now,
                 pb::Visibility visibility)
    : steps_(inspected_steps(record)), draft_(draft_of(steps_, record.dice_key(), now)) {
  const pb::Audit audit = audit_dice(steps_, record.dice_key());
  if (audit.verdict() == pb::VERDICT_FAILED)
    refuse_record("The record's dice fail their audit. " + audit.fault());

  GameRow& row = draft_.row;
  if (is_an_id(record.game_id())) row.id = record.game_id();
  row.entry.keeper = keeper;
  row.entry.digest = digest_of(record.game_id(), steps_, draft_.game.over());
  draft_.ledger.set_visibility(visibility);
  try {
    row.entry.title = tidy_title(record.title(), "title");
    row.entry.campaign = tidy_title(record.campaign(), "campaign's name");
    if (is_an_id(record.refight_of().game_id()) &&
        pb::Side_IsValid(record.refight_of().phasing())) {
      *draft_.ledger.mutable_refight_of() = record.refight_of();
      draft_.ledger.DiscardUnknownFields();
    }
    take_seats(record);
    take_comments(record, steps_);
    if (draft_.game.over()) {
      row.updated_ms = std::min(steps_.back().time_ms(), now.utc_ms);
    } else {
      resume();
    }
    draft_.seal();
  } catch (const std::exception& error) {
    refuse_as_damaged(error);
  }
}

void Arrival::take_seats(const pb::Record& record) {
  std::vector<SeatRow>& seats = draft_.row.seats;
  seats.clear();
  for (const pb::RecordedSeat& recorded : record.seats()) {
    const bool in_order = recorded.id() > (seats.empty() ? 0 : seats.back().id);
    ensure(in_order && recorded.id() < kUmpiresSeat && seats.size() < kMostSeats &&
               (recorded.side() == kAttacker || recorded.side() == kDefender),
           "its list of seats makes no sense.");
    const std::string name = recorded.name().empty() ? "" : tidy_name(recorded.name());
    seats.push_back({.id = recorded.id(),
                     .side = recorded.side(),
                     .computer = known_level(recorded.computer()),
                     .label = name,
                     .label_key = key_of(name)});
  }
  if (!record.umpire().empty()) draft_.row.umpire.label = tidy_name(record.umpire());
  for (const pb::Commander& commander : draft_.game.table().open().view.commanders()) {
    ensure(side_of(seat_numbered(draft_.row, commander.seat())) == commander.side(),
           "a commander's seat is on the other side.");
  }
}

void Arrival::take_comments(const pb::Record& record, Steps steps) {
  ensure(record.comments_size() <= kMostComments, "it has too many comments.");
  const Pinboard board(steps);
  std::set<std::string> ids;
  for (pb::Annotation comment : record.comments()) {
    ensure(ids.insert(comment.id()).second, "two comments share an id.");
    comment.DiscardUnknownFields();
    comment.clear_bookmark();
    AnnotationRow& row = comments_.emplace_back(board.row_for(comment));
    row.writer.name = tidy_name(comment.writer().name());
    row.written_ms = std::clamp<std::int64_t>(comment.written_ms(), 0, draft_.now.utc_ms);
  }
}

/// Whoever has the file may have had its key too, so it goes on under a new one.
void Arrival::resume() {
  draft_.row.dice_key = random_bytes(KeyedDice::kKeySize);
  draft_.change_dice();
  ensure(!draft_.game.over(), "it cannot go on.");
  for (const pb::Question& question : draft_.game.pending().questions()) {
    for (const SeatId seat : question.seats())
      std::ignore = draft_.game.prompt(question.side(), seat);
  }
  open_seats(draft_);
}

/// The same record imported before, or the very game that it was exported from.
std::optional<GameRow> Arrival::twin_in(Database& database) const {
  const GameRow& row = draft_.row;
  if (auto imported = persistence::game_with_digest(database, row.entry.digest)) return imported;
  auto namesake = persistence::find_game(database, row.id);
  if (!namesake) return std::nullopt;
  const bool over = draft_.game.over();
  if (over && namesake->entry.outcome == 0) return std::nullopt;
  try {
    return digest_of(row.id, steps_of(database, row.id), over) == row.entry.digest ? namesake
                                                                                   : std::nullopt;
  } catch (const std::logic_error&) {
    // It is damaged, and the record may be all that is left of it.
    return std::nullopt;
  }
}

Arrival::Stored Arrival::store(Database& database) {
  if (auto twin = twin_in(database)) return {std::move(*twin), true};
  return {add(database), false};
}

const GameRow& Arrival::store_apart(Database& database) {
  draft_.row.entry.digest = random_bytes(draft_.row.entry.digest.size());
  return add(database);
}

const GameRow& Arrival::add(Database& database) {
  GameRow& row = draft_.row;
  if (persistence::find_game(database, row.id)) row.id = new_id();
  for (AnnotationRow& comment : comments_) comment.game = row.id;
  draft_.write(database);
  persistence::add_annotations(database, comments_);
  return row;
}

}  // namespace halfbound::server
