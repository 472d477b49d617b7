#include "battleship/store/log_index.h"

#include <vector>

#include "battleship/analysis/memory.h"
#include "kit/data/crypto.h"
#include "kit/text/text.h"

namespace battleship::store {
namespace {

constexpr std::size_t kBuckets = 1024;
/// Between transactions of so many logs, other writers get their turn.
constexpr std::size_t kLogsPerWrite = 250;
constexpr std::size_t kLongestTime = 64;

/// The hash of a log's name, in the two parts that the table `buckets` needs.
struct NameHash {
  explicit NameHash(std::string_view file) : NameHash(quickHash(file)) {}

  std::size_t bucket;
  std::int64_t mark;

 private:
  // Forty bits leave room for the sum of any number of marks that a folder can hold.
  explicit NameHash(std::uint64_t hash)
      : bucket(hash % kBuckets), mark(static_cast<std::int64_t>((hash ^ hash << 32) >> 24)) {}
};

}  // namespace

LogIndex::LogIndex(Database& database, Check check)
    : connection_(database.connect()), folder_(database.folder()) {
  if (database.watch() == nullptr) {
    search(check);
    return;
  }
  database.watch()->drain([&](const FolderWatch::Changes& changes) {
    const bool isNewIndex = !Statement(connection(), "SELECT 1 FROM folder").next();
    if (!changes || isNewIndex) return search(Check::All);
    std::set<std::string> files = *changes;
    std::erase_if(files, [](const std::string& file) { return !isLogName(file); });
    // A log that was still empty when it was first seen stays open, and so brings no event.
    Statement doubtful(connection(), "SELECT file, stamp FROM logs WHERE kind = 0 OR damage != ''");
    findChanged(doubtful, files);
    update(files);
  });
}

void LogIndex::search(Check check) const {
  std::set<std::string> files;
  const Stamp stamp = folder_.stampOf(".");
  const bool isListed =
      check == Check::Sample && stamp != kUnsettled &&
      Statement(connection(), "SELECT 1 FROM folder WHERE stamp = ?", stamp).next();
  if (!isListed) findNewAndGone(files);
  const bool checksAll = check == Check::All || sampleShowsManyChanges(files);
  Statement known(connection(),
                  checksAll ? "SELECT file, stamp FROM logs"
                            : "SELECT file, stamp FROM logs WHERE kind = 0 OR damage != ''");
  findChanged(known, files);
  update(files);
  if (isListed) return;
  const Transaction transaction(connection(), Transaction::Kind::Rebuildable);
  connection().run("REPLACE INTO folder (rowid, stamp) VALUES (1, ?)", stamp);
  transaction.commit();
}

void LogIndex::findNewAndGone(std::set<std::string>& files) const {
  // All names in one string, since most will not be looked at again.
  std::string names;
  std::vector<std::pair<std::size_t, std::size_t>> bucketsAndStarts;
  std::vector<std::int64_t> differences(kBuckets);
  folder_.list([&](std::string_view file) {
    const NameHash hash(file);
    differences[hash.bucket] += hash.mark;
    bucketsAndStarts.emplace_back(hash.bucket, names.size());
    names.append(file) += '\0';
  });
  for (Statement row(connection(), "SELECT bucket, marks FROM buckets"); row.next();) {
    differences[static_cast<std::size_t>(row.number(0)) % kBuckets] -= row.number(1);
  }
  for (const auto& [bucket, start] : bucketsAndStarts) {
    if (differences[bucket] != 0) files.emplace(&names[start]);
  }
  Statement known(connection(), "SELECT file FROM logs WHERE bucket = ?");
  for (std::size_t bucket = 0; bucket < kBuckets; ++bucket) {
    if (differences[bucket] == 0) continue;
    for (known.with(static_cast<std::int64_t>(bucket)); known.next();) {
      if (files.erase(known.text(0)) == 0) files.insert(known.text(0));
    }
  }
}

// Many changes mean that the folder was copied or restored, and then the rest has changed too.
bool LogIndex::sampleShowsManyChanges(std::set<std::string>& files) const {
  const std::size_t before = files.size();
  const auto first = static_cast<std::int64_t>(kit::randomSeed() % kBuckets);
  Statement from(connection(),
                 "SELECT file, stamp FROM logs WHERE bucket >= ? ORDER BY bucket LIMIT ?", first,
                 kLogsChecked);
  const int checked = findChanged(from, files);
  Statement below(connection(),
                  "SELECT file, stamp FROM logs WHERE bucket < ? ORDER BY bucket LIMIT ?", first,
                  kLogsChecked - checked);
  findChanged(below, files);
  return files.size() - before > kLogsChecked / 10;
}

int LogIndex::findChanged(Statement& known, std::set<std::string>& files) const {
  int checked = 0;
  for (; known.next(); ++checked) {
    std::string file = known.text(0);
    if (!folder_.isUnchanged(file, known.number(1))) files.insert(std::move(file));
  }
  return checked;
}

void LogIndex::update(const std::set<std::string>& files) const {
  for (auto next = files.begin(); next != files.end();) {
    std::vector<LogStart> logs;
    for (; next != files.end() && logs.size() < kLogsPerWrite; ++next) {
      logs.push_back(folder_.readStart(*next));
    }
    const Transaction transaction(connection(), Transaction::Kind::Rebuildable);
    for (const LogStart& log : logs) {
      // Another process may have indexed a later state of the file while we waited for the lock.
      write(folder_.isUnchanged(log.file, log.stamp) ? log : folder_.readStart(log.file));
    }
    transaction.commit();
  }
}

void LogIndex::write(const LogStart& log) const {
  if (log.stamp != kUnsettled &&
      Statement(connection(), "SELECT 1 FROM logs WHERE file = ? AND stamp = ?", log.file,
                log.stamp)
          .next()) {
    return;
  }
  connection().run("DELETE FROM logs WHERE file = ?", log.file);
  if (log.stamp == kMissing) return;
  const NameHash hash(log.file);
  connection().run("INSERT INTO logs VALUES (?, ?, ?, ?, ?, NULL)", log.file, log.stamp,
                   static_cast<int>(log.kind), static_cast<std::int64_t>(hash.bucket), hash.mark);
  if (!log.header) return;
  for (const Side side : kSides) {
    const auto person = personOf(log.file, *log.header, side);
    if (!person) continue;
    connection().run(
        "INSERT INTO sides (person, started, written, file, side, stamp, name, is_owner, rules) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        person->key(), kit::printable(log.header->started, kLongestTime), log.written, log.file,
        seatNumber(side), log.stamp, comparedName(log.header->players[side].name),
        log.header->owner == side ? 1 : 0, rulesKey(log.header->rules));
  }
}

std::optional<Person> LogIndex::personOf(const std::string& file, const LogHeader& header,
                                         Side side) const {
  auto person = Person::of(header, side);
  if (!person || !person->isGuest()) return person;
  Statement gift(connection(), "SELECT player FROM gifts WHERE file = ? AND side = ?", file,
                 seatNumber(side));
  return gift.next() ? Person::player(gift.bytes(0)) : person;
}

}  // namespace battleship::store
