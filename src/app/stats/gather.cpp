#include "battleship/app/stats/gather.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "battleship/app/preferences.h"
#include "battleship/app/threads.h"
#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/files/data_directory.h"
#include "battleship/record/match_log.h"
#include "kit/data/json.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

bool isFinished(const store::LoggedSide& match) {
  return match.summary.value().result != store::Summary::Result::Unfinished;
}

std::string reviewText(const ShotCosts& costs) {
  return kit::compact(kit::Json::array({costs.aim, costs.wasted}));
}

std::optional<ShotCosts> parseReview(const std::optional<std::string>& text) try {
  if (!text) return std::nullopt;
  const kit::Json json = kit::parseJson(*text);
  return ShotCosts{json.at(0), json.at(1)};
} catch (const kit::Json::exception&) {
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

std::vector<store::LoggedSide> chooseMatches(const store::History& history, std::string_view asked,
                                             Statistics& stats) {
  stats.name =
      kit::printable(asked.empty() ? loadPreferences().name : std::string(asked), kMaxNameLength);
  if (!asked.empty()) return history.ofName(stats.name);
  auto own = history.ofUser(stats.name);
  if (std::any_of(own.begin(), own.end(), isFinished)) return own;
  auto bots = history.ofUsersBots();
  stats.isOfBots = std::any_of(bots.begin(), bots.end(), isFinished);
  return std::move(stats.isOfBots ? bots : own);
}

StatisticsDraft draftTerminalStatistics(store::Database& database, const StatsOptions& options,
                                        const std::string& databaseFault) {
  const store::History history(database, [&](std::size_t done, std::size_t total) {
    if (options.onProgress) options.onProgress(done, total, "logs");
  });
  Statistics stats;
  stats.databaseFault = databaseFault;
  history.readTerminalLogs();
  auto matches = chooseMatches(history, kit::trim(options.name), stats);
  stats.damaged = history.damagedLogs();
  return {std::move(stats), std::move(matches), history};
}

StatisticsDraft draftDespiteDamage(store::Database& database, const StatsOptions& options) {
  try {
    return database.orCopy(
        [&](store::Database& usable) { return draftTerminalStatistics(usable, options, ""); });
  } catch (const store::DatabaseError& error) {
    store::Database empty = store::Database::inMemory(database.folder());
    return draftTerminalStatistics(empty, options, error.what());
  }
}

}  // namespace

StatisticsDraft::StatisticsDraft(Statistics stats, std::vector<store::LoggedSide> matches,
                                 const store::History& history)
    : stats_(std::move(stats)) {
  stats_.unfinished = static_cast<int>(std::erase_if(matches, std::not_fn(isFinished)));
  addMatches(matches, stats_);
  std::erase_if(matches, [](const auto& match) { return match.summary->accuracy.shots == 0; });
  for (const auto& match : std::span(matches).last(std::min(matches.size(), kReviewedMatches))) {
    findReview(match, history);
  }
}

void StatisticsDraft::findReview(const store::LoggedSide& match, const store::History& history) {
  if (const auto costs = parseReview(history.reviewOf(match))) return reviews_.push_back(*costs);
  auto due = std::find_if(due_.begin(), due_.end(), [&](const DueReview& other) {
    return other.match.summary->hash == match.summary->hash && other.match.side == match.side;
  });
  try {
    if (due == due_.end()) {
      const MatchRecord record = readMatchLog(history.pathOf(match)).record;
      due = due_.insert(due, {match, record.header().rules, movesOf(record), {}});
    }
    due->places.push_back(reviews_.size());
    reviews_.emplace_back();
  } catch (const InputError&) {
    // The log was deleted or damaged just now, which the next run finds.
  }
}

void StatisticsDraft::review(const DueReview& due, store::Database& database, int threads,
                             const std::function<void(std::size_t)>& progress) {
  const ShotCosts costs = costsOf(due.rules, due.moves, due.match.side, threads, progress);
  for (const std::size_t place : due.places) reviews_[place] = costs;
  store::keepReview(database, due.match, reviewText(costs));
}

Statistics StatisticsDraft::finish() {
  addHabits(reviews_, stats_);
  return std::move(stats_);
}

Statistics gatherStatistics(const StatsOptions& options) {
  store::Database database(dataDirectory());
  StatisticsDraft draft = draftDespiteDamage(database, options);
  for (std::size_t done = 0; const DueReview& due : draft.dueReviews()) {
    if (options.onProgress) options.onProgress(done++, draft.dueReviews().size(), "reviews");
    withThreads(options.threads, [&] { draft.review(due, database, options.threads); });
  }
  // Release 1 kept its summaries there.
  std::error_code ignored;
  std::filesystem::remove(dataDirectory() / "stats.cache", ignored);
  return draft.finish();
}

StatisticsDraft draftPlayerStatistics(store::Database& database, const std::string& id,
                                      const std::string& name,
                                      const store::History::Progress& progress) {
  return database.orCopy([&](store::Database& usable) {
    const store::History history(usable, progress);
    Statistics stats;
    stats.name = name;
    return StatisticsDraft(std::move(stats), history.ofPlayer(id), history);
  });
}

}  // namespace battleship::app
