-- What the computer made of a finished battle: see `AnalysisRow`. It can always be made again. The
-- four figures are the attacker's, in millionths, so that a player's record reads no analysis.
CREATE TABLE analyses (
  game_id TEXT PRIMARY KEY REFERENCES games (id),
  method INTEGER NOT NULL,
  steps INTEGER NOT NULL,
  at_start INTEGER NOT NULL,
  luck INTEGER NOT NULL,
  play INTEGER NOT NULL,
  at_end INTEGER NOT NULL,
  analysis BLOB NOT NULL
) STRICT;
