-- A `side` is 0 for a and 1 for b, and a `file` is the name of a log in the data folder.
-- This is version 1. Each later version is a script of its own in database.cpp's kUpgrades.

-- These four tables hold what no log can tell.
CREATE TABLE players (
  id TEXT PRIMARY KEY, key_hash TEXT NOT NULL, name TEXT NOT NULL, created TEXT NOT NULL
) WITHOUT ROWID;
-- The sides of guests that the operator gave to players.
CREATE TABLE gifts (file TEXT, side INT, player TEXT NOT NULL, PRIMARY KEY (file, side)) WITHOUT ROWID;
-- Release 1 knew whom it forgot by name alone. Its rows have a folded name and the side -1.
CREATE TABLE forgotten (file TEXT, side INT, name TEXT, PRIMARY KEY (file, side, name)) WITHOUT ROWID;
CREATE TABLE forgettings (person TEXT PRIMARY KEY, times INT NOT NULL) WITHOUT ROWID;

-- The rest is the index, which is rebuilt from the logs. A stamp changes whenever its file does.
CREATE TABLE folder (stamp INT NOT NULL);
CREATE TABLE logs (
  file TEXT PRIMARY KEY, stamp INT NOT NULL, kind INT NOT NULL, bucket INT NOT NULL, mark INT NOT NULL,
  -- NULL until the whole log has been read, and then empty unless it is damaged.
  damage TEXT
) WITHOUT ROWID;
CREATE INDEX logs_by_bucket ON logs (bucket, stamp);
CREATE INDEX logs_to_read ON logs (file) WHERE kind < 2 AND damage IS NULL;
CREATE INDEX logs_in_doubt ON logs (file, stamp) WHERE kind = 0 OR damage != '';
-- Each name has a hash, its mark. The sums tell in which buckets a listing of the folder differs.
CREATE TABLE buckets (bucket INTEGER PRIMARY KEY, marks INT NOT NULL);
CREATE TRIGGER log_added AFTER INSERT ON logs BEGIN
  INSERT INTO buckets VALUES (new.bucket, new.mark) ON CONFLICT DO UPDATE SET marks = marks + new.mark;
END;
CREATE TRIGGER log_removed AFTER DELETE ON logs BEGIN
  UPDATE buckets SET marks = marks - old.mark WHERE bucket = old.bucket;
  DELETE FROM sides WHERE file = old.file;
END;
-- One row for each side that is part of somebody's history, stored with the rest of that history.
CREATE TABLE sides (
  person TEXT, started TEXT, written INT, file TEXT, side INT,
  stamp INT NOT NULL, name TEXT NOT NULL, is_owner INT NOT NULL, rules TEXT NOT NULL,
  -- The summary, which is NULL until the whole log has been read.
  result INT, hash TEXT, opponent TEXT, opponent_bot TEXT, shots INT, hits INT, height INT, width INT,
  ships TEXT, opening TEXT,
  PRIMARY KEY (person, started, written, file, side)
) WITHOUT ROWID;
CREATE INDEX sides_by_file ON sides (file);
CREATE INDEX sides_by_rules ON sides (person, rules, started, written, file, side, name);
-- By the hash of the log's bytes, since a review is dear and should outlast a copy or a new name.
CREATE TABLE reviews (hash TEXT, side INT, review TEXT NOT NULL, PRIMARY KEY (hash, side)) WITHOUT ROWID;
