#include "battleship/store/history.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "battleship/core/errors.h"
#include "battleship/record/match_log.h"
#include "kit/files/journal_file.h"
#include "kit/text/text.h"

namespace battleship::store {
namespace {

constexpr std::size_t kSummariesPerWrite = 200;
constexpr std::size_t kHashDigits = 32;
constexpr std::size_t kLongestCause = 300;
/// A cell is stored as two digits of this base, counted from `0`.
constexpr int kCellBase = 64;

std::string cellsToText(const std::vector<int>& cells) {
  std::string text;
  for (const int cell : cells) {
    for (const int digit : {cell / kCellBase, cell % kCellBase})
      text += static_cast<char>('0' + digit);
  }
  return text;
}

std::vector<int> cellsFromText(std::string_view text) {
  std::vector<int> cells(text.size() / 2);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    cells[index] = (text[2 * index] - '0') * kCellBase + text[2 * index + 1] - '0';
  }
  return cells;
}

auto orderOf(const LoggedSide& side) {
  return std::tie(side.started, side.written, side.file, side.side);
}

std::vector<LoggedSide> readSides(Statement& row) {
  std::vector<LoggedSide> sides;
  while (row.next()) {
    sides.push_back(
        {row.text(0), sideOfSeat(row.smallNumber(1)), row.text(2), row.number(3), row.number(4)});
    if (row.isNull(5)) continue;
    sides.back().summary = Summary{static_cast<Summary::Result>(row.number(5)),
                                   row.text(6),
                                   row.text(7),
                                   row.text(8),
                                   {row.smallNumber(9), row.smallNumber(10)},
                                   row.smallNumber(11),
                                   row.smallNumber(12),
                                   cellsFromText(row.bytes(13)),
                                   cellsFromText(row.bytes(14))};
  }
  const auto isEarlier = [](const auto& left, const auto& right) {
    return orderOf(left) < orderOf(right);
  };
  // One person's rows come in order already.
  if (!std::is_sorted(sides.begin(), sides.end(), isEarlier)) {
    std::sort(sides.begin(), sides.end(), isEarlier);
  }
  const auto isSameLog = [](const auto& left, const auto& right) {
    return left.file == right.file;
  };
  sides.erase(std::unique(sides.begin(), sides.end(), isSameLog), sides.end());
  return sides;
}

/// A log as it was read whole.
struct Reading {
  PerSide<Summary> sides{{Summary::Result::Damaged}, {Summary::Result::Damaged}};
  std::string damage{};
  /// False if the file could not be read, which may pass though the file stays the same.
  bool isOfBytes = false;
};

/// `known` has the readings so far by their hashes, so that copies of a log are read only once.
Reading readWhole(const std::filesystem::path& path, std::map<std::string, Reading>& known) {
  Reading reading;
  try {
    const std::string bytes = kit::readFile(path, kit::kMaxJournalBytes);
    reading.isOfBytes = true;
    const std::string hash = kit::toHex(kit::hashOf(bytes)).substr(0, kHashDigits);
    if (known.contains(hash)) return known[hash];
    reading.sides = summarizeLog(bytes);
    reading.sides.a.hash = reading.sides.b.hash = hash;
    known[hash] = reading;
  } catch (const InputError& error) {
    reading.damage = kit::printable(error.what(), kLongestCause);
  }
  return reading;
}

/// It changes nothing if the log has been indexed anew since it had that stamp.
void keepReading(const Connection& connection, const LoggedSide& log, const Reading& reading) {
  connection.run("UPDATE logs SET damage = ?, stamp = ? WHERE file = ? AND stamp = ?",
                 reading.damage, reading.isOfBytes ? log.stamp : kUnsettled, log.file, log.stamp);
  Statement update(
      connection,
      "UPDATE sides SET result = ?, hash = ?, opponent = ?, opponent_bot = ?, shots = ?, "
      "hits = ?, height = ?, width = ?, ships = ?, opening = ? "
      "WHERE file = ? AND side = ? AND stamp = ?");
  for (const Side side : kSides) {
    const Summary& summary = reading.sides[side];
    update
        .with(static_cast<int>(summary.result), summary.hash, summary.opponent, summary.opponentBot,
              summary.accuracy.shots, summary.accuracy.hits, summary.rows, summary.columns,
              cellsToText(summary.ships), cellsToText(summary.opening), log.file, seatNumber(side),
              log.stamp)
        .next();
  }
}

bool hasResult(const LoggedSide& side, Summary::Result result) {
  return side.summary && side.summary->result == result;
}

}  // namespace

template <typename... Values>
std::vector<LoggedSide> History::select(const char* condition, const Values&... values) const {
  Statement rows(index_.connection(),
                 std::string("SELECT file, side, started, written, stamp, result, hash, opponent, "
                             "opponent_bot, shots, hits, height, width, ships, opening "
                             "FROM sides WHERE ") +
                     condition,
                 values...);
  std::vector<LoggedSide> sides = readSides(rows);
  if (updateChanged(sides)) sides = readSides(rows.with(values...));
  summarize(sides);
  std::erase_if(sides, [](const auto& side) { return hasResult(side, Summary::Result::Damaged); });
  return sides;
}

std::vector<LoggedSide> History::ofPlayer(std::string_view id) const {
  return select("person = ?", Person::player(id).key());
}

std::vector<LoggedSide> History::ofName(std::string_view name) const {
  return select("person IN (?, ?)", Person::local(name).key(), Person::bot(name).key());
}

std::vector<LoggedSide> History::ofUser(std::string_view name) const {
  return select("person GLOB 'local:*' AND (is_owner OR person = ?)", Person::local(name).key());
}

std::vector<LoggedSide> History::ofUsersBots() const {
  return select("person GLOB 'bot:*' AND is_owner");
}

// It checks the latest logs, and however old they are, those that may yet be finished.
bool History::updateChanged(const std::vector<LoggedSide>& sides) const {
  std::set<std::string> changed;
  for (std::size_t later = sides.size(); const LoggedSide& side : sides) {
    const bool isOver =
        hasResult(side, Summary::Result::Won) || hasResult(side, Summary::Result::Lost);
    if (later-- > kLogsChecked && isOver) continue;
    if (!index_.folder().isUnchanged(side.file, side.stamp)) changed.insert(side.file);
  }
  index_.update(changed);
  return !changed.empty();
}

void History::summarize(std::vector<LoggedSide>& sides) const {
  std::vector<LoggedSide*> unread;
  for (LoggedSide& side : sides) {
    if (!side.summary) unread.push_back(&side);
  }
  std::map<std::string, Reading> known;
  for (std::size_t done = 0; done < unread.size(); done += kSummariesPerWrite) {
    if (done > 0 && progress_) progress_(done, unread.size());
    const auto batch =
        std::span(unread).subspan(done, std::min(kSummariesPerWrite, unread.size() - done));
    std::vector<Reading> readings;
    for (LoggedSide* side : batch) {
      readings.push_back(readWhole(index_.folder().pathOf(side->file), known));
      side->summary = readings.back().sides[side->side];
    }
    const Transaction transaction(index_.connection(), Transaction::Kind::Rebuildable);
    for (std::size_t index = 0; index < batch.size(); ++index) {
      keepReading(index_.connection(), *batch[index], readings[index]);
    }
    transaction.commit();
  }
}

void History::readTerminalLogs() const {
  std::vector<LoggedSide> unread;
  Statement row(index_.connection(),
                "SELECT file, stamp FROM logs WHERE kind < 2 AND damage IS NULL");
  while (row.next()) unread.push_back({.file = row.text(0), .stamp = row.number(1)});
  summarize(unread);
}

std::vector<DamagedLog> History::damagedLogs() const {
  std::vector<DamagedLog> damaged;
  Statement found(index_.connection(),
                  "SELECT file, damage FROM logs WHERE damage != '' AND kind < 2");
  while (found.next()) {
    const std::filesystem::path path = index_.folder().pathOf(found.text(0));
    if (!kit::isBeingWritten(path)) damaged.push_back({kit::escaped(path), found.text(1)});
  }
  return damaged;
}

std::vector<PastMatch> History::withReviews(std::vector<LoggedSide> sides) const {
  std::vector<PastMatch> matches;
  matches.reserve(sides.size());
  for (LoggedSide& logged : sides) {
    matches.push_back({std::move(logged.file), logged.side, std::move(logged.started),
                       std::move(logged.summary.value())});
  }
  for (const std::size_t index : dueReviews(matches)) {
    PastMatch& match = matches[index];
    Statement row(index_.connection(), "SELECT review FROM reviews WHERE hash = ? AND side = ?",
                  match.summary.hash, seatNumber(match.side));
    if (row.next()) match.costs = parseShotCosts(row.text(0));
  }
  return matches;
}

void review(PastMatch& match, Database& database, const kit::ParallelFor& loop) try {
  match.costs = costsOf(readMatchLog(database.folder() / match.log).record, match.side, loop);
  const auto connection = database.connect();
  const Transaction transaction(*connection, Transaction::Kind::Rebuildable);
  connection->run("REPLACE INTO reviews VALUES (?, ?, ?)", match.summary.hash,
                  seatNumber(match.side), toString(*match.costs));
  transaction.commit();
} catch (const DatabaseError&) {
  // A full or read-only disk keeps nobody from their figures.
} catch (const InputError&) {
  // The log was deleted or damaged just now, which the next reading of the history finds.
}

}  // namespace battleship::store
