#include "battleship/app/stats.h"

#include <algorithm>

#include "battleship/app/preferences.h"
#include "battleship/files/data_directory.h"
#include "battleship/store/history.h"
#include "kit/process/threads.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::app {
namespace {

/// What the database has on the person that the statistics are of.
struct OwnHistory {
  std::vector<PastMatch> matches;
  bool isOfBots = false;
  std::vector<DamagedLog> damaged;
};

bool hasFinished(const std::vector<store::LoggedSide>& sides) {
  return std::ranges::any_of(sides, [](const store::LoggedSide& side) {
    return side.summary.value().result != Summary::Result::Unfinished;
  });
}

OwnHistory readOwnHistory(store::Database& database, const std::string& name,
                          const StatsOptions& options) {
  const store::History history(database, [&](std::size_t done, std::size_t total) {
    options.onProgress(done, total, "logs");
  });
  history.readTerminalLogs();
  const bool isOfUser = kit::trim(options.name).empty();
  auto own = isOfUser ? history.ofUser(name) : history.ofName(name);
  std::vector<store::LoggedSide> bots;
  if (isOfUser && !hasFinished(own)) bots = history.ofUsersBots();
  const bool isOfBots = hasFinished(bots);
  return {history.withReviews(std::move(isOfBots ? bots : own)), isOfBots, history.damagedLogs()};
}

}  // namespace

Statistics gatherStatistics(const StatsOptions& options) {
  const std::string asked(kit::trim(options.name));
  const std::string name =
      kit::printable(asked.empty() ? loadPreferences().name : asked, kMaxNameLength);
  store::Database database(dataDirectory());
  OwnHistory history;
  try {
    history = database.orCopy(
        [&](store::Database& usable) { return readOwnHistory(usable, name, options); });
  } catch (const store::DatabaseError& error) {
    options.onWarning(error.what());
    store::Database empty = store::Database::inMemory(database.folder());
    history = readOwnHistory(empty, name, options);
  }
  const std::vector<std::size_t> due = dueReviews(history.matches);
  for (std::size_t done = 0; done < due.size(); ++done) {
    options.onProgress(done, due.size(), "reviews");
    store::review(history.matches[due[done]], database, kit::onThreads(options.threads));
  }
  Statistics stats = statisticsOf(name, history.matches, kit::foldedName);
  stats.isOfBots = history.isOfBots;
  stats.damaged = std::move(history.damaged);
  return stats;
}

}  // namespace battleship::app
