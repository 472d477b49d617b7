#include "battleship/record/resumable.h"

#include "battleship/core/errors.h"
#include "battleship/record/files.h"
#include "battleship/record/journal.h"
#include "battleship/record/match_journal.h"
#include "battleship/record/sheet_log.h"

namespace battleship {
namespace {

bool canGoOn(const std::filesystem::path& path) {
  try {
    const Journal journal = readJournal(path);
    if (journal.fault || isBeingWritten(path)) return false;
    if (journal.format == kSheetFormat) return !isSheetFinished(journal);
    const MatchLog log = parseMatchLog(journal);
    return !log.fault && !log.record.end() &&
           (!log.record.header().network || log.record.isPledged());
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::filesystem::path latestResumable() {
  for (const auto& path : recentJournals()) {
    if (canGoOn(path)) return path;
  }
  throw InputError("there is no unfinished match in " + shown(dataDirectory()) +
                   "; if its log is elsewhere, name it");
}

}  // namespace battleship
