#include "battleship/store/remembered.h"

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/record/match_log.h"
#include "battleship/store/log_index.h"

namespace battleship::store {
namespace {

/// Nothing unless a learner recalls it under the rules with that key.
std::optional<MatchRecord> finishedMatch(const std::filesystem::path& path,
                                         const std::string& rules) {
  try {
    MatchLog log = readMatchLog(path);
    if (isRecalled(log, rules)) return std::move(log.record);
  } catch (const InputError&) {
    // `stats` and the history name a damaged log.
  }
  return std::nullopt;
}

std::vector<PastGame> gamesOfPerson(Database& database, const Person& person, const Rules& rules) {
  migrateForgottenFile(database);
  const LogIndex index(database);
  const std::string key = rulesKey(rules);
  Statement row(index.connection(), R"(
      SELECT file, side FROM sides WHERE person = ? AND rules = ?
      AND NOT EXISTS (SELECT 1 FROM forgotten WHERE file = sides.file
                      AND (side = sides.side OR side = -1 AND name = sides.name))
      ORDER BY started DESC, written DESC, file DESC, side DESC)",
                person.key(), key);
  std::vector<PastGame> games;
  while (games.size() < kMaxGamesRecalled && row.next()) {
    const std::string file = row.text(0);
    const Side side = sideOfSeat(row.smallNumber(1));
    const auto record = finishedMatch(index.folder().pathOf(file), key);
    // The file may have been overwritten with somebody else's log since it was indexed.
    if (record && index.personOf(file, record->header(), side) == person) {
      games.push_back(gameAgainst(*record, side));
    }
  }
  std::reverse(games.begin(), games.end());
  return games;
}

int timesForgotten(Database& database, const Person& person) {
  const auto connection = database.connect();
  Statement row(*connection, "SELECT times FROM forgettings WHERE person = ?", person.key());
  return row.next() ? row.smallNumber(0) : 0;
}

bool isForgotten(Database& database, const std::filesystem::path& log, Side side,
                 const LogHeader& header) {
  migrateForgottenFile(database);
  const auto connection = database.connect();
  return Statement(
             *connection,
             "SELECT 1 FROM forgotten WHERE file = ? AND (side = ? OR side = -1 AND name = ?)",
             log.filename().string(), seatNumber(side), comparedName(header.players[side].name))
      .next();
}

std::vector<PastGame> gamesOfSeries(Database& database, const SeriesSide& series,
                                    const Rules& rules) {
  const std::string key = rulesKey(rules);
  std::vector<PastGame> games;
  for (auto log = series.logs.rbegin(); log != series.logs.rend(); ++log) {
    const auto record = finishedMatch(*log, key);
    if (!record) continue;
    const auto isForgottenIn = [&](Database& usable) {
      return isForgotten(usable, *log, series.side, record->header());
    };
    // To forget one match is to forget all before it.
    if (database.orCopy(isForgottenIn)) break;
    games.push_back(gameAgainst(*record, series.side));
    if (games.size() == kMaxGamesRecalled) break;
  }
  std::reverse(games.begin(), games.end());
  return games;
}

}  // namespace

Memory memoryOf(const std::shared_ptr<Database>& database, const Person& person) {
  const auto games = [database, person](const Rules& rules) {
    return database->orCopy([&](Database& usable) { return gamesOfPerson(usable, person, rules); });
  };
  const auto times = [database, person] {
    return database->orCopy([&](Database& usable) { return timesForgotten(usable, person); });
  };
  return {games, times};
}

bool forgetPerson(Database& database, const Person& person) {
  migrateForgottenFile(database);
  const LogIndex index(database, LogIndex::Check::All);
  const Connection& connection = index.connection();
  const Transaction transaction(connection, Transaction::Kind::Durable);
  if (!Statement(connection, "SELECT 1 FROM sides WHERE person = ?", person.key()).next())
    return false;
  connection.run(
      "INSERT OR IGNORE INTO forgotten SELECT file, side, '' FROM sides WHERE person = ?",
      person.key());
  connection.run(
      "INSERT INTO forgettings VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1",
      person.key());
  transaction.commit();
  return true;
}

Memory memoryOf(const std::shared_ptr<Database>& database, const SeriesSide& series) {
  return {
      [database, series](const Rules& rules) { return gamesOfSeries(*database, series, rules); }};
}

void forgetSeries(Database& database, const SeriesSide& series) {
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Durable);
  Statement insert(*connection, "INSERT OR IGNORE INTO forgotten VALUES (?, ?, '')");
  for (const std::filesystem::path& log : series.logs) {
    insert.with(log.filename().string(), seatNumber(series.side)).next();
  }
  transaction.commit();
}

}  // namespace battleship::store
