-- How far a battle had got when its cover was drawn. The picture itself is in `picture_holds`.
CREATE TABLE covers (
  game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
  stage TEXT NOT NULL
) STRICT, WITHOUT ROWID;
