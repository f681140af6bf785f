#include "persistence/migrations.hpp"

#include <array>

#include <fmt/core.h>

namespace halfbound::persistence {
namespace {

// "HALF"
constexpr std::int64_t kApplicationId = 0x48414c46;

// Once released, a migration is never edited: add the next one. Times are UTC milliseconds.
constexpr const char* kFirstSchema = R"sql(
CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Only a hash is kept, so that a copy of the file signs nobody in.
CREATE TABLE credentials (
  hash BLOB PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users,
  created_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- `standing` follows from the steps. It is here so that a list loads no game. `due_ms` is when the
-- server must next act in the game unasked, so that a start-up loads only those that need it.
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  scenario TEXT NOT NULL,
  dice_key BLOB NOT NULL,
  standing BLOB NOT NULL,
  created_ms INTEGER NOT NULL,
  updated_ms INTEGER NOT NULL,
  due_ms INTEGER
) STRICT;
CREATE INDEX games_by_due ON games (due_ms) WHERE due_ms IS NOT NULL;

-- A seat with an invitation and no user is waiting for one. `computer` is the level at
-- which the computer plays it, or 0.
CREATE TABLE seats (
  game_id TEXT NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  side INTEGER NOT NULL,
  user_id TEXT REFERENCES users,
  invitation TEXT UNIQUE,
  computer INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

-- A stream is the id of whatever is recorded as steps. They are numbered from 1.
CREATE TABLE steps (
  stream TEXT NOT NULL,
  number INTEGER NOT NULL,
  payload BLOB NOT NULL,
  UNIQUE (stream, number)
) STRICT;

-- Scenario files as they were sent. `listing` follows from `file`, so that a list parses none.
CREATE TABLE uploads (
  user_id TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  listing BLOB NOT NULL,
  uploaded_ms INTEGER NOT NULL,
  file BLOB NOT NULL,
  UNIQUE (user_id, name)
) STRICT;

-- Something harmless to write. See `prove_writable`.
CREATE TABLE proofs (count INTEGER NOT NULL) STRICT;
INSERT INTO proofs VALUES (0);
)sql";

}  // namespace

Migrations migrations() {
  static constexpr std::array kAll{kFirstSchema};
  return kAll;
}

int schema_version(Database& database, Migrations known) {
  if (database.integer("PRAGMA application_id") != kApplicationId) {
    if (database.integer("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    throw StoreError("it is not a Halfbound database");
  }
  const std::int64_t version = database.integer("PRAGMA user_version");
  if (version < 0 || version > std::ssize(known)) {
    throw StoreError(fmt::format("it is from a newer Halfbound (schema {}; this one knows {})",
                                 version, known.size()));
  }
  return static_cast<int>(version);
}

void migrate(Database& database, Migrations known) {
  for (int done = schema_version(database, known); done < std::ssize(known); ++done) {
    database.transact([&] {
      database.run_script(known[done]);
      database.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                      kApplicationId, done + 1)
                              .c_str());
    });
  }
}

}  // namespace halfbound::persistence
