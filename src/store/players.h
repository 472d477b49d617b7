#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/store/database.h"
#include "kit/data/crypto.h"

namespace battleship::store {

/// Someone who plays in a browser under `serve`, and is known by a secret key.
struct WebPlayer {
  std::string id;
  /// A label, which others may have too.
  std::string name;
  std::string created;
};

/// The player is on the disk when this returns. One who exists already stays as they are.
void addPlayer(Database& database, const std::string& id, const kit::Digest& keyHash,
               const std::string& name);
void renamePlayer(Database& database, const std::string& id, const std::string& name);

/// The player of that ID, if `keyHash` is the hash of their key.
[[nodiscard]] std::optional<WebPlayer> findPlayer(Database& database, const std::string& id,
                                                  const kit::Digest& keyHash);
/// The oldest first.
[[nodiscard]] std::vector<WebPlayer> allPlayers(Database& database);

}  // namespace battleship::store
