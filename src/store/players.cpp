#include "battleship/store/players.h"

#include "kit/files/journal_file.h"

namespace battleship::store {

void addPlayer(Database& database, const std::string& id, const kit::Digest& keyHash,
               const std::string& name) {
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Durable);
  connection->run("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)", id, kit::toHex(keyHash),
                  name, kit::timestamp());
  transaction.commit();
}

void renamePlayer(Database& database, const std::string& id, const std::string& name) {
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Durable);
  connection->run("UPDATE players SET name = ? WHERE id = ?", name, id);
  transaction.commit();
}

std::optional<WebPlayer> findPlayer(Database& database, const std::string& id,
                                    const kit::Digest& keyHash) {
  const auto connection = database.connect();
  Statement row(*connection, "SELECT name, created FROM players WHERE id = ? AND key_hash = ?", id,
                kit::toHex(keyHash));
  if (!row.next()) return std::nullopt;
  return WebPlayer{id, row.text(0), row.text(1)};
}

std::vector<WebPlayer> allPlayers(Database& database) {
  const auto connection = database.connect();
  std::vector<WebPlayer> players;
  Statement row(*connection, "SELECT id, name, created FROM players ORDER BY created, id");
  while (row.next()) players.push_back({row.text(0), row.text(1), row.text(2)});
  return players;
}

}  // namespace battleship::store
