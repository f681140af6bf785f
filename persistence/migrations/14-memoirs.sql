-- A player's own account of a battle. An imported one has a label, and no user. The umpire's is of
-- side 0. `written_ms` also names the account, and its version.
CREATE TABLE memoirs (
  game_id TEXT NOT NULL REFERENCES games (id),
  user_id TEXT REFERENCES users,
  label TEXT NOT NULL,
  side INTEGER NOT NULL,
  text TEXT NOT NULL,
  written_ms INTEGER NOT NULL,
  UNIQUE (game_id, written_ms),
  UNIQUE (user_id, game_id)
) STRICT;
