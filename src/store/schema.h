#pragma once

namespace battleship::store {

/// Kept in the file's `user_version`. Raise it too when summaries or reviews change their meaning.
inline constexpr int kSchemaVersion = 1;

/// A `side` is 0 for a and 1 for b, and a `file` is the name of a log in the data folder.
inline constexpr const char* kSchema = R"(
-- These four tables hold what no log can tell.
CREATE TABLE players (
  id TEXT PRIMARY KEY, key_hash TEXT NOT NULL, name TEXT NOT NULL, created TEXT NOT NULL
) WITHOUT ROWID;
-- The sides of guests that the operator gave to players.
CREATE TABLE gifts (file TEXT, side INT, player TEXT NOT NULL, PRIMARY KEY (file, side)) WITHOUT ROWID;
-- Release 1 knew whom it forgot by name alone. Its rows have a folded name and the side -1.
CREATE TABLE forgotten (file TEXT, side INT, name TEXT, PRIMARY KEY (file, side, name)) WITHOUT ROWID;
CREATE TABLE forgettings (person TEXT PRIMARY KEY, times INT NOT NULL) WITHOUT ROWID;
)";

}  // namespace battleship::store
