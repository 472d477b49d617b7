#include "battleship/store/gifts.h"

#include <fmt/format.h>

#include <map>

#include "battleship/core/errors.h"
#include "battleship/store/log_index.h"
#include "kit/text/text.h"

namespace battleship::store {
namespace {

struct MovableSide {
  int side;
  /// Folded.
  std::string name;
};
/// By the names of their logs.
using MovableSides = std::multimap<std::string, MovableSide>;

MovableSides readMovable(Statement row, const SideChoice& choice) {
  const std::string name = comparedName(choice.name.value_or(""));
  MovableSides sides;
  while (row.next()) {
    if (!choice.name || row.bytes(2) == name) {
      sides.emplace(row.text(0), MovableSide{row.smallNumber(1), row.text(2)});
    }
  }
  return sides;
}

std::string nameInFolder(const std::filesystem::path& file, const LogFolder& folder) {
  std::string name = file.filename().string();
  std::error_code ignored;
  const bool isThere = file.has_parent_path()
                           ? std::filesystem::equivalent(file, folder.pathOf(name), ignored)
                           : std::filesystem::exists(folder.pathOf(name), ignored);
  if (!isThere) {
    throw InputError(fmt::format("{} is no log in {}; if it is elsewhere, copy it there first",
                                 kit::escaped(file), kit::escaped(folder.pathOf(""))));
  }
  return name;
}

/// Narrows `sides` to the chosen files. `kind` says what the sides are, for a refusal.
MovableSides chooseSides(const MovableSides& sides, const SideChoice& choice,
                         const LogFolder& folder, const std::string& kind) {
  const std::string named = choice.name ? " named " + kit::quote(*choice.name) : "";
  if (choice.files.empty()) {
    if (sides.empty()) throw InputError(fmt::format("no log has a side{} that {}", named, kind));
    return sides;
  }
  MovableSides chosen;
  for (const std::filesystem::path& file : choice.files) {
    const auto [first, end] = sides.equal_range(nameInFolder(file, folder));
    if (first == end) {
      throw InputError(fmt::format("{} has no side{} that {}", kit::escaped(file), named, kind));
    }
    if (!choice.name && std::next(first) != end) {
      throw InputError(kit::escaped(file) + " has two guests; say which with --name");
    }
    chosen.insert(*first);
  }
  return chosen;
}

constexpr const char* kSidesToGive =
    "SELECT file, side, name FROM sides WHERE person GLOB 'guest:*' AND file "
    "NOT IN (SELECT file FROM sides WHERE person = ?2) ORDER BY side";
constexpr const char* kSidesGiven =
    "SELECT file, side, name FROM gifts JOIN sides USING (file, side) "
    "WHERE player = ?1 AND person = ?2";

/// Moves the first chosen side of each log to the player, or back to the guests. Nobody plays
/// against themselves, so it never moves both.
std::vector<std::string> moveSides(Database& database, const std::string& player,
                                   const SideChoice& choice, bool isGift) {
  const LogIndex index(database, LogIndex::Check::All);
  const Connection& connection = index.connection();
  const Transaction transaction(connection, Transaction::Kind::Durable);
  if (!Statement(connection, "SELECT 1 FROM players WHERE id = ?", player).next()) {
    throw InputError(fmt::format("no player has the ID {}; 'battleship players' lists them",
                                 kit::quote(player)));
  }
  const Person owner = Person::player(player);
  const MovableSides movable = readMovable(
      Statement(connection, isGift ? kSidesToGive : kSidesGiven, player, owner.key()), choice);
  const std::string kind =
      isGift ? "is a guest's of 'serve' and free to give" : "was given to " + player;
  std::vector<std::string> files;
  for (const auto& [file, side] : chooseSides(movable, choice, index.folder(), kind)) {
    if (!files.empty() && files.back() == file) continue;
    files.push_back(file);
    connection.run("DELETE FROM gifts WHERE file = ? AND side = ?", file, side.side);
    if (isGift) connection.run("INSERT INTO gifts VALUES (?, ?, ?)", file, side.side, player);
    connection.run("UPDATE sides SET person = ? WHERE file = ? AND side = ?",
                   (isGift ? owner : Person::guest(side.name)).key(), file, side.side);
  }
  transaction.commit();
  return files;
}

}  // namespace

Roster rosterOf(Database& database) {
  Roster roster;
  for (WebPlayer& player : allPlayers(database)) roster.players.push_back({std::move(player)});
  const LogIndex index(database, LogIndex::Check::All);
  Statement count(index.connection(), "SELECT count(DISTINCT file) FROM sides WHERE person = ?");
  for (auto& [player, logs] : roster.players) {
    count.with(Person::player(player.id).key()).next();
    logs = count.smallNumber(0);
  }
  Statement row(index.connection(),
                "SELECT name, count(DISTINCT file) FROM sides WHERE person GLOB 'guest:*' "
                "GROUP BY name ORDER BY name");
  while (row.next()) roster.guests.push_back({row.text(0), row.smallNumber(1)});
  return roster;
}

std::vector<std::string> giveLogs(Database& database, const std::string& player,
                                  const SideChoice& choice) {
  return moveSides(database, player, choice, true);
}

std::vector<std::string> takeLogsBack(Database& database, const std::string& player,
                                      const SideChoice& choice) {
  return moveSides(database, player, choice, false);
}

}  // namespace battleship::store
