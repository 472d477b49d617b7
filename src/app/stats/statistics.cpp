#include "battleship/app/stats/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "battleship/app/preferences.h"
#include "battleship/app/stats/summary_cache.h"
#include "battleship/app/threads.h"
#include "battleship/core/errors.h"
#include "battleship/core/name.h"
#include "battleship/play/levels.h"
#include "battleship/record/data_directory.h"
#include "kit/files/journal.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

struct LoggedMatch {
  std::filesystem::path path;
  MatchSummary* summary;
  /// The side whose statistics these are.
  Side side = Side::A;

  [[nodiscard]] const SideSummary& own() const { return summary->sides[side]; }
};
using LoggedMatches = std::vector<LoggedMatch>;

bool hasLabel(const std::filesystem::path& log, std::string_view label) {
  return label.empty() ||
         log.filename().string().find('-' + std::string(label) + '-') != std::string::npos;
}

/// The oldest first.
LoggedMatches readLogs(SummaryCache& cache, const StatsOptions& options,
                       std::vector<DamagedLog>& damaged) {
  const auto paths = recentJournals();
  LoggedMatches logs;
  for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
    try {
      MatchSummary& summary = cache.summaryOf(kit::readFile(*path, kit::kMaxJournalBytes));
      if (summary.isMatch && hasLabel(*path, options.logLabel)) logs.push_back({*path, &summary});
    } catch (const InputError& error) {
      if (!kit::isBeingWritten(*path))
        damaged.push_back({kit::escaped(*path), kit::printable(error.what(), 300)});
    }
    const auto done = static_cast<std::size_t>(path - paths.rbegin()) + 1;
    if (options.onProgress && done % 200 == 0) options.onProgress(done, paths.size(), "logs");
  }
  std::stable_sort(logs.begin(), logs.end(), [](const LoggedMatch& left, const LoggedMatch& right) {
    return left.summary->started < right.summary->started;
  });
  return logs;
}

/// The matches with a side that `isTheirs`. One that both sides logged here counts once.
template <typename Predicate>
LoggedMatches matchesWhere(const LoggedMatches& logs, Predicate isTheirs) {
  std::set<std::string> owned;
  for (const LoggedMatch& log : logs) {
    if (log.summary->owner && isTheirs(*log.summary, *log.summary->owner))
      owned.insert(log.summary->fingerprint);
  }
  owned.erase("");
  LoggedMatches matches;
  for (const LoggedMatch& log : logs) {
    const Side home = log.summary->owner.value_or(Side::A);
    if (isTheirs(*log.summary, home)) {
      matches.push_back({log.path, log.summary, home});
    } else if (isTheirs(*log.summary, other(home)) && !owned.contains(log.summary->fingerprint)) {
      matches.push_back({log.path, log.summary, other(home)});
    }
  }
  return matches;
}

LoggedMatches chooseMatches(const LoggedMatches& logs, std::string_view asked, Statistics& stats) {
  stats.name =
      kit::printable(asked.empty() ? loadPreferences().name : std::string(asked), kMaxNameLength);
  const auto hasName = [wanted = kit::toLower(stats.name)](const MatchSummary& match, Side side) {
    return kit::toLower(match.sides[side].name) == wanted;
  };
  if (!asked.empty()) return matchesWhere(logs, hasName);
  LoggedMatches own = matchesWhere(logs, [&](const MatchSummary& match, Side side) {
    return match.sides[side].bot.empty() &&
           (match.owner ? match.owner == side : hasName(match, side));
  });
  const auto isFinished = [](const LoggedMatch& match) {
    return match.summary->winner.has_value();
  };
  if (std::any_of(own.begin(), own.end(), isFinished)) return own;
  LoggedMatches bots =
      matchesWhere(logs, [](const MatchSummary& match, Side side) { return match.owner == side; });
  stats.isOfBots = std::any_of(bots.begin(), bots.end(), isFinished);
  return stats.isOfBots ? bots : own;
}

void addRecords(const LoggedMatches& matches, Statistics& stats) {
  std::map<std::string, RecordAgainst> byName;
  std::map<std::string, RecordAgainst, std::less<>> byBot;
  for (const LoggedMatch& match : matches) {
    const SideSummary& opponent = match.summary->sides[other(match.side)];
    const bool isWon = match.summary->winner == match.side;
    ++(isWon ? stats.wins : stats.losses);
    for (RecordAgainst* record : {&byName[opponent.name], &byBot[opponent.bot]})
      ++(isWon ? record->wins : record->losses);
    const Accuracy& accuracy = match.own().accuracy;
    stats.accuracy.shots += accuracy.shots;
    stats.accuracy.hits += accuracy.hits;
    if (accuracy.shots > 0) stats.history.push_back({match.summary->started, accuracy});
  }
  for (const auto& [name, record] : byName)
    stats.opponents.push_back({name, record.wins, record.losses});
  std::stable_sort(stats.opponents.begin(), stats.opponents.end(),
                   [](const auto& left, const auto& right) {
                     return left.wins + left.losses > right.wins + right.losses;
                   });
  for (const Level& level : kLevels) {
    const auto found = byBot.find(level.bot);
    if (found != byBot.end())
      stats.levels.push_back({std::string(level.name), found->second.wins, found->second.losses});
  }
}

void addMaps(const LoggedMatches& matches, Statistics& stats) {
  const auto sizeOf = [](const LoggedMatch& match) {
    return std::pair(match.summary->rows, match.summary->columns);
  };
  std::map<std::pair<int, int>, int> counts;
  std::pair usual(stats.board.rows, stats.board.columns);
  for (const LoggedMatch& match : matches) {
    const int count = ++counts[sizeOf(match)];
    if (count >= counts[usual]) usual = sizeOf(match);
  }
  std::tie(stats.board.rows, stats.board.columns) = usual;
  const auto sharesOf = [&](std::vector<int> SideSummary::*cells) {
    CellShares shares{0, std::vector<double>(static_cast<std::size_t>(stats.board.cells()))};
    for (const LoggedMatch& match : matches) {
      if (sizeOf(match) != usual || (match.own().*cells).empty()) continue;
      ++shares.matches;
      for (const int cell : match.own().*cells) ++shares.cells.at(static_cast<std::size_t>(cell));
    }
    for (double& share : shares.cells) share /= std::max(1, shares.matches);
    return shares;
  };
  stats.hides = sharesOf(&SideSummary::ships);
  stats.fires = sharesOf(&SideSummary::opening);
}

std::vector<ShotCosts> reviewLatest(LoggedMatches matches, SummaryCache& cache,
                                    const StatsOptions& options) {
  std::erase_if(matches, [](const LoggedMatch& match) { return match.own().accuracy.shots == 0; });
  std::vector<ShotCosts> reviews;
  const auto latest = std::span(matches).last(std::min(matches.size(), kReviewedMatches));
  for (const LoggedMatch& match : latest) {
    if (!match.own().costs) {
      if (options.onProgress) options.onProgress(reviews.size(), latest.size(), "reviews");
      withThreads(options.threads,
                  [&] { cache.review(*match.summary, match.side, match.path, options.threads); });
      if (reviews.size() % 5 == 0) cache.save();  // So that Ctrl-C loses little.
    }
    reviews.push_back(match.own().costs.value());
  }
  return reviews;
}

void addHabits(const std::vector<ShotCosts>& reviews, Statistics& stats) {
  stats.reviewed = static_cast<int>(reviews.size());
  const double count = stats.reviewed;
  for (const ShotCosts& costs : reviews) stats.aim += costs.aim / count;
  if (stats.reviewed < kEnoughMatches) return;
  for (std::size_t habit = 0; habit < kHabits.size(); ++habit) {
    double mean = 0;
    double squares = 0;
    for (const ShotCosts& costs : reviews) mean += costs.wasted[habit] / count;
    for (const ShotCosts& costs : reviews) squares += std::pow(costs.wasted[habit] - mean, 2);
    stats.habits.push_back(
        {static_cast<Habit>(habit), mean, std::sqrt(squares / (count - 1) / count)});
  }
  std::stable_sort(
      stats.habits.begin(), stats.habits.end(),
      [](const HabitPrice& left, const HabitPrice& right) { return left.shots > right.shots; });
}

}  // namespace

Statistics gatherStatistics(const StatsOptions& options) {
  Statistics stats;
  SummaryCache cache(dataDirectory() / "stats.cache");
  LoggedMatches matches =
      chooseMatches(readLogs(cache, options, stats.damaged), kit::trim(options.name), stats);
  stats.unfinished = static_cast<int>(
      std::erase_if(matches, [](const LoggedMatch& match) { return !match.summary->winner; }));
  addRecords(matches, stats);
  addMaps(matches, stats);
  addHabits(reviewLatest(matches, cache, options), stats);
  cache.save();
  return stats;
}

}  // namespace battleship::app
