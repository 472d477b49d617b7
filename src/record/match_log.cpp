#include "battleship/record/match_log.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "battleship/core/errors.h"
#include "battleship/record/log_json.h"

namespace battleship {
namespace {

LogHeader headerOf(const kit::Journal& journal) {
  if (journal.lines.empty() && !journal.fault) {
    throw InputError("it is empty, or cut off before the end of its first line");
  }
  if (journal.format != kMatchLogFormat) throw InputError("it is not a match log");
  const kit::JournalLine& first = journal.lines.front();
  return readAt(fmt::format("line {}", first.number), [&] { return parseHeader(first.text); });
}

void requireKnownVersion(const kit::Journal& journal) {
  if (journal.format != kMatchLogFormat) return;
  const kit::Json version =
      kit::reparseJson(journal.lines.front().text).value("version", kit::Json());
  if (version.is_number_unsigned() && version.get<std::uint64_t>() > kMatchLogVersion) {
    throw InputError(
        fmt::format("its version is {}, and this release reads up to {}: use a newer one",
                    kit::compact(version), kMatchLogVersion));
  }
}

void foldEntries(const kit::Journal& journal, MatchLog& log) {
  for (std::size_t index = 1; index < journal.lines.size(); ++index) {
    const kit::JournalLine& line = journal.lines[index];
    try {
      log.record.apply(parseEntry(line.text));
    } catch (const std::runtime_error& error) {
      if (!log.fault || log.fault->line > line.number) log.fault = {line.number, error.what()};
      return;
    }
    log.lines.push_back(line.number);
    if (log.record.end()) log.sealedHash = journal.lines[index - 1].hash;
  }
}

}  // namespace

MatchLog parseMatchLog(const kit::Journal& journal) {
  requireKnownVersion(journal);
  MatchLog log{MatchRecord(LogHeader{}), {}, {}, {}};
  if (journal.fault) log.fault = {journal.fault->line, journal.fault->message};
  try {
    log.record = MatchRecord(headerOf(journal));
  } catch (const InputError&) {
    const bool isHeaderDamaged =
        journal.hasHashes && journal.fault &&
        (journal.lines.empty() || journal.fault->line == journal.lines.front().number);
    if (isHeaderDamaged) return log;
    throw;
  }
  foldEntries(journal, log);
  return log;
}

}  // namespace battleship
