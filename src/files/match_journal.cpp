#include "battleship/files/match_journal.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"

namespace battleship {

std::string describe(const LogFault& fault, const std::filesystem::path& path) {
  return describe(kit::LineFault{fault.line, fault.message}, path);
}

MatchLog readMatchLog(const std::filesystem::path& path) {
  const kit::Journal journal = kit::readJournal(path);
  try {
    return parseMatchLog(journal);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", kit::escaped(path), error.what()));
  }
}

MatchRecord readUnfinishedMatch(const std::filesystem::path& path) {
  MatchLog log = readMatchLog(path);
  if (log.fault) throw InputError(describe(*log.fault, path));
  if (log.record.end()) {
    throw InputError(kit::escaped(path) + ": that match is finished; 'battleship replay' shows it");
  }
  return std::move(log.record);
}

MatchLogWriter::MatchLogWriter(const std::filesystem::path& path, const LogHeader& header)
    : journal_(path, toJson(header)) {}

void MatchLogWriter::append(const LogEntry& entry) {
  journal_.append(toJson(entry));
  if (std::holds_alternative<End>(entry)) journal_.sync();
}

LogHeader rematchHeader(const MatchRecord& last) {
  LogHeader header = last.header();
  header.started = kit::timestamp();
  ++header.round;
  ++header.score[last.outcome().value().winner];
  return header;
}

std::filesystem::path rematchLogPath(const std::filesystem::path& last, int round) {
  std::string stem = last.stem().string();
  const std::string lastSuffix = fmt::format("-{}", round - 1);
  if (round > 2 && stem.ends_with(lastSuffix)) stem.resize(stem.size() - lastSuffix.size());
  for (std::string name = fmt::format("{}-{}", stem, round);; name += "+") {
    auto path = last.parent_path() / (name + last.extension().string());
    if (!std::filesystem::exists(path)) return path;
  }
}

}  // namespace battleship
