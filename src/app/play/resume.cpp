#include "battleship/app/play/play.h"

#include "battleship/files/data_directory.h"
#include "battleship/files/match_journal.h"
#include "battleship/files/sheet_log.h"

namespace battleship::app {

std::optional<MatchResult> resume(const MatchOptions& options, const NetworkOptions& network) {
  const std::filesystem::path log = options.log ? *options.log : latestResumable();
  if (isSheet(log)) {
    resumeSheet(options, log);
    return std::nullopt;
  }
  MatchRecord record = readUnfinishedMatch(log);
  if (options.against && record.header().kind != MatchKind::Computer) {
    throw InputError("--against is for a match against a bot on this machine");
  }
  if (record.header().kind == MatchKind::Web) {
    return resumeWeb(options, network, log, record.header());
  }
  return record.header().network ? resumeNetwork(options, network, log, std::move(record))
                                 : resumeLocal(options, log, std::move(record));
}

}  // namespace battleship::app
