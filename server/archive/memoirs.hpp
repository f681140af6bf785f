#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "server/archive/battle.hpp"

// The players' and the umpire's own accounts of a finished battle. Until its campaign is closed, an
// account is one of its side's secrets.
namespace halfbound::server {

using persistence::MemoirRow;

bool may_write_memoir(const GameRow& game, const Account& user);

/// The accounts that the reader may read, whichever eyes she is using.
pb::Memoirs memoirs_for(const GameRow& game, const std::vector<MemoirRow>& rows,
                        const Account& reader);
/// For a file, which goes to other people: those that the eyes know of, naming no user's id.
pb::Memoirs memoirs_to_carry(const StoredBattle& battle, pb::Eyes eyes);

/// Writes or deletes an account, inside a transaction. It throws Refused before it changes
/// anything.
void store_memoir(Database& database, const pb::WriteMemoir& request, const Account& user,
                  std::int64_t now_ms);

/// A record's accounts, with their writers' names as given. Throws if they are unfit.
std::vector<MemoirRow> memoirs_in(const pb::Record& record, std::int64_t now_ms);

}  // namespace halfbound::server
