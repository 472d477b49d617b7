#include "battleship/files/match_journal.h"

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"

namespace battleship {

MatchLog readMatchLog(const std::filesystem::path& path) {
  const kit::Journal journal = kit::readJournal(path);
  return readAt(kit::escaped(path), [&] { return parseMatchLog(journal); });
}

MatchRecord readUnfinishedMatch(const std::filesystem::path& path) {
  MatchLog log = readMatchLog(path);
  if (log.fault)
    throw InputError(describe(kit::LineFault{log.fault->line, log.fault->message}, path));
  if (log.record.end()) {
    throw InputError(kit::escaped(path) + ": that match is finished; 'battleship replay' shows it");
  }
  return std::move(log.record);
}

MatchLogWriter::MatchLogWriter(const std::filesystem::path& path, const LogHeader& header)
    : journal_(path, toJson(header)) {}

void MatchLogWriter::append(const LogEntry& entry) {
  queue(entry);
  flush();
}

void MatchLogWriter::queue(const LogEntry& entry) {
  journal_.queue(toJson(entry));
  if (std::holds_alternative<End>(entry)) journal_.sync();
}

}  // namespace battleship
