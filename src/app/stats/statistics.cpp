#include "battleship/app/stats/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "battleship/play/levels.h"
#include "kit/unicode/unicode.h"

namespace battleship::app {
namespace {

using LoggedMatches = std::vector<store::LoggedSide>;

/// Adds up the records of those whose names differ only in case or form.
std::vector<RecordAgainst> mergeSpellings(const std::map<std::string, RecordAgainst>& byName) {
  std::vector<RecordAgainst> merged;
  std::map<std::string, std::size_t> places;
  for (const auto& [name, record] : byName) {
    const auto [place, isNew] = places.emplace(kit::foldedName(name), merged.size());
    if (isNew) merged.push_back({name});
    merged[place->second].wins += record.wins;
    merged[place->second].losses += record.losses;
  }
  return merged;
}

void addRecords(const LoggedMatches& matches, Statistics& stats) {
  std::map<std::string, RecordAgainst> byName;
  std::map<std::string, RecordAgainst, std::less<>> byBot;
  for (const store::LoggedSide& match : matches) {
    const store::Summary& summary = match.summary.value();
    const bool isWon = summary.result == store::Summary::Result::Won;
    ++(isWon ? stats.wins : stats.losses);
    for (RecordAgainst* record : {&byName[summary.opponent], &byBot[summary.opponentBot]})
      ++(isWon ? record->wins : record->losses);
    stats.accuracy.shots += summary.accuracy.shots;
    stats.accuracy.hits += summary.accuracy.hits;
    if (summary.accuracy.shots > 0) stats.history.push_back({match.started, summary.accuracy});
  }
  stats.opponents = mergeSpellings(byName);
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
  const auto sizeOf = [](const store::LoggedSide& match) {
    return std::pair(match.summary->rows, match.summary->columns);
  };
  std::map<std::pair<int, int>, int> counts;
  std::pair usual(stats.board.rows, stats.board.columns);
  for (const store::LoggedSide& match : matches) {
    const int count = ++counts[sizeOf(match)];
    if (count >= counts[usual]) usual = sizeOf(match);
  }
  std::tie(stats.board.rows, stats.board.columns) = usual;
  const auto sharesOf = [&](std::vector<int> store::Summary::*cells) {
    CellShares shares{0, std::vector<double>(static_cast<std::size_t>(stats.board.cells()))};
    for (const store::LoggedSide& match : matches) {
      if (sizeOf(match) != usual || (*match.summary.*cells).empty()) continue;
      ++shares.matches;
      for (const int cell : *match.summary.*cells)
        ++shares.cells.at(static_cast<std::size_t>(cell));
    }
    for (double& share : shares.cells) share /= std::max(1, shares.matches);
    return shares;
  };
  stats.hides = sharesOf(&store::Summary::ships);
  stats.fires = sharesOf(&store::Summary::opening);
}

}  // namespace

void addMatches(const std::vector<store::LoggedSide>& finished, Statistics& stats) {
  addRecords(finished, stats);
  addMaps(finished, stats);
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

}  // namespace battleship::app
