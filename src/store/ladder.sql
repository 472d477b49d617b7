-- What version 2 adds to schema.sql: the ladder, which no log can tell.
-- A level stands there as a player of its name, and times are in seconds since 1970.
CREATE TABLE rated_pairings (
  match TEXT PRIMARY KEY, begun INT NOT NULL,
  a_player TEXT NOT NULL, a_version TEXT NOT NULL, a_is_bot INT NOT NULL,
  b_player TEXT NOT NULL, b_version TEXT NOT NULL, b_is_bot INT NOT NULL
) WITHOUT ROWID;
-- Each rated match has a row for each side, with the rating that it left them with.
CREATE TABLE rated_sides (
  sequence INTEGER PRIMARY KEY, player TEXT NOT NULL, version TEXT NOT NULL, number INT NOT NULL,
  match TEXT NOT NULL, ended INT NOT NULL, opponent TEXT NOT NULL, won INT NOT NULL, reason TEXT NOT NULL,
  rating REAL NOT NULL, deviation REAL NOT NULL, change REAL NOT NULL,
  UNIQUE (player, version, number)
);
CREATE INDEX rated_meetings ON rated_sides (player, opponent, ended);
CREATE TABLE ratings (
  player TEXT, version TEXT, is_bot INT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
  games INT NOT NULL, wins INT NOT NULL,
  -- The `sequence` and the time of the latest row of theirs above.
  last_game INT NOT NULL, last_played INT NOT NULL,
  PRIMARY KEY (player, version)
) WITHOUT ROWID;
