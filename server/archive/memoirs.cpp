#include "server/archive/memoirs.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "server/base/user_text.hpp"
#include "server/records/display_names.hpp"
#include "server/records/quota.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kLongestMemoir = 10'000;
constexpr int kMostMemoirs = 20;

/// The side that the user fought for, or kNobody if she umpired. Empty if she had no part.
std::optional<Side> part_in_battle(const GameRow& game, const std::string& user_id) {
  if (user_id.empty()) return std::nullopt;
  for (const SeatRow& seat : game.seats) {
    if (seat.user.id == user_id) return side_of(seat);
  }
  for (const Side side : {kAttacker, kDefender, kNobody}) {
    if (has_a_stint(game, user_id, side)) return side;
  }
  return is_umpire(game, user_id) ? std::optional(kNobody) : std::nullopt;
}

bool knows_of_memoir(pb::Eyes eyes, const MemoirRow& row) {
  return eyes == pb::EYES_ALL || (eyes == pb::EYES_ATTACKER && row.side == kAttacker) ||
         (eyes == pb::EYES_DEFENDER && row.side == kDefender);
}

bool is_writer_of(const MemoirRow& row, const Account& user) {
  return !user.id.empty() && row.writer.id == user.id;
}

bool may_read_memoir(const GameRow& game, const MemoirRow& row, const Account& user) {
  return is_writer_of(row, user) || knows_of_memoir(eyes_allowed(game, user).front(), row);
}

bool may_delete_memoir(const GameRow& game, const MemoirRow& row, const Account& user) {
  return user.administrator ||
         (row.writer.id.empty() ? is_importer(game, user.id) : is_writer_of(row, user));
}

pb::Memoir memoir_message(const MemoirRow& row, DisplayNames& names) {
  pb::Memoir memoir;
  *memoir.mutable_writer() = names.message_for(row.writer);
  memoir.set_side(static_cast<Side>(row.side));
  memoir.set_text(row.text);
  memoir.set_written_ms(row.written_ms);
  return memoir;
}

/// Deleting an account twice is not an error.
void remove_memoir(Database& database, const GameRow& game, std::int64_t written_ms,
                   const Account& user) {
  for (const MemoirRow& row : persistence::memoirs_of(database, game.id)) {
    const bool is_meant = written_ms == 0 ? is_writer_of(row, user) : row.written_ms == written_ms;
    if (!is_meant || !may_read_memoir(game, row, user)) continue;
    if (!may_delete_memoir(game, row, user)) throw forbidden("That is someone else's to delete.");
    persistence::delete_memoir(database, game.id, row.written_ms);
  }
}

void replace_memoir(Database& database, const GameRow& game, MemoirRow row,
                    std::int64_t replaces_ms, const Account& user) {
  const std::vector<MemoirRow> all = persistence::memoirs_of(database, game.id);
  const auto own = std::ranges::find_if(
      all, [&user](const MemoirRow& each) { return is_writer_of(each, user); });
  std::int64_t growth = std::ssize(row.text);
  if (own != all.end()) {
    if (own->text == row.text) return;
    if (own->written_ms != replaces_ms)
      throw Refused(pb::REFUSAL_CODE_STALE, "What you wrote has changed since you saw it.");
    growth -= std::ssize(own->text);
  } else if (std::ssize(all) >= kMostMemoirs) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  fmt::format("A battle may have {} accounts.", kMostMemoirs));
  }
  if (growth > 0 && !has_room_for(database, user, growth)) throw over_quota(user);
  for (const MemoirRow& each : all) row.written_ms = std::max(row.written_ms, each.written_ms + 1);
  persistence::save_memoir(database, game.id, row);
}

}  // namespace

bool may_write_memoir(const GameRow& game, const Account& user) {
  return game.entry.outcome != 0 && user.membership == pb::MEMBERSHIP_MEMBER &&
         part_in_battle(game, user.id).has_value();
}

pb::Memoirs memoirs_for(const GameRow& game, const std::vector<MemoirRow>& rows,
                        const Account& reader) {
  pb::Memoirs all;
  DisplayNames names(game);
  for (const MemoirRow& row : rows) {
    if (!may_read_memoir(game, row, reader)) continue;
    pb::Memoir& memoir = *all.add_memoirs() = memoir_message(row, names);
    memoir.set_may_delete(may_delete_memoir(game, row, reader));
  }
  return all;
}

pb::Memoirs memoirs_to_carry(const StoredBattle& battle, pb::Eyes eyes) {
  pb::Memoirs all;
  DisplayNames names(battle.row);
  for (const MemoirRow& row : battle.memoirs) {
    if (!knows_of_memoir(eyes, row)) continue;
    pb::Memoir& memoir = *all.add_memoirs() = memoir_message(row, names);
    memoir.mutable_writer()->clear_id();
  }
  return all;
}

void store_memoir(Database& database, const pb::WriteMemoir& request, const Account& user,
                  std::int64_t now_ms) {
  const GameRow game = visible_game(database, request.game_id(), user);
  const std::string text = tidy_lines(request.text(), kLongestMemoir, "player's account");
  if (text.empty()) {
    remove_memoir(database, game, request.written_ms(), user);
    return;
  }
  const std::optional<Side> side = part_in_battle(game, user.id);
  if (!side) throw forbidden("An account is for those who fought the battle, or umpired it.");
  if (game.entry.outcome == 0)
    throw Refused(pb::REFUSAL_CODE_ILLEGAL, "An account can be written once the battle is over.");
  replace_memoir(database, game, {{user.id, ""}, *side, text, now_ms}, request.written_ms(), user);
}

std::vector<MemoirRow> memoirs_in(const pb::Record& record, std::int64_t now_ms) {
  ensure(record.memoirs_size() <= kMostMemoirs, "it has too many accounts.");
  std::vector<MemoirRow> rows;
  std::set<std::int64_t> times;
  for (const pb::Memoir& memoir : record.memoirs()) {
    ensure(pb::Side_IsValid(memoir.side()), "an account is of a side that there is not.");
    MemoirRow row{{"", memoir.writer().name()},
                  memoir.side(),
                  tidy_lines(memoir.text(), kLongestMemoir, "player's account"),
                  std::clamp<std::int64_t>(memoir.written_ms(), 1, now_ms)};
    ensure(!row.text.empty(), "an account is empty.");
    while (!times.insert(row.written_ms).second) ++row.written_ms;
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace halfbound::server
