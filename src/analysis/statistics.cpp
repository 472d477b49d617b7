#include "battleship/analysis/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "battleship/play/levels.h"

namespace battleship {
namespace {

constexpr std::size_t kReviewedMatches = 50;

using Finished = std::vector<const PastMatch*>;
using ComparedName = std::string (*)(std::string_view);

/// For each match that counts towards the habits, the index of the copy that holds its review.
std::vector<std::size_t> reviewedCopies(std::span<const PastMatch> matches) {
  std::vector<std::size_t> reviewed;
  std::map<std::pair<std::string_view, Side>, std::size_t> copies;
  for (std::size_t index = matches.size(); index-- > 0 && reviewed.size() < kReviewedMatches;) {
    const PastMatch& match = matches[index];
    if (match.summary.accuracy.shots == 0) continue;
    reviewed.push_back(copies.insert({{match.summary.hash, match.side}, index}).first->second);
  }
  std::reverse(reviewed.begin(), reviewed.end());
  return reviewed;
}

/// Adds up the records of those whose names differ only in case or form.
std::vector<RecordAgainst> mergeSpellings(const std::map<std::string, RecordAgainst>& byName,
                                          ComparedName comparedName) {
  std::vector<RecordAgainst> merged;
  std::map<std::string, std::size_t> places;
  for (const auto& [name, record] : byName) {
    const auto [place, isNew] = places.emplace(comparedName(name), merged.size());
    if (isNew) merged.push_back({name});
    merged[place->second].wins += record.wins;
    merged[place->second].losses += record.losses;
  }
  return merged;
}

void addRecords(const Finished& matches, ComparedName comparedName, Statistics& stats) {
  std::map<std::string, RecordAgainst> byName;
  std::map<std::string, RecordAgainst, std::less<>> byBot;
  for (const PastMatch* match : matches) {
    const Summary& summary = match->summary;
    const bool isWon = summary.result == Summary::Result::Won;
    ++(isWon ? stats.wins : stats.losses);
    for (RecordAgainst* record : {&byName[summary.opponent], &byBot[summary.opponentBot]})
      ++(isWon ? record->wins : record->losses);
    stats.accuracy.shots += summary.accuracy.shots;
    stats.accuracy.hits += summary.accuracy.hits;
    if (summary.accuracy.shots > 0) stats.history.push_back({match->started, summary.accuracy});
  }
  stats.opponents = mergeSpellings(byName, comparedName);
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

void addMaps(const Finished& matches, Statistics& stats) {
  const auto sizeOf = [](const PastMatch* match) {
    return std::pair(match->summary.rows, match->summary.columns);
  };
  std::map<std::pair<int, int>, int> counts;
  std::pair usual(stats.board.rows, stats.board.columns);
  for (const PastMatch* match : matches) {
    const int count = ++counts[sizeOf(match)];
    if (count >= counts[usual]) usual = sizeOf(match);
  }
  std::tie(stats.board.rows, stats.board.columns) = usual;
  const auto sharesOf = [&](std::vector<int> Summary::*cells) {
    CellShares shares{0, std::vector<double>(static_cast<std::size_t>(stats.board.cells()))};
    for (const PastMatch* match : matches) {
      if (sizeOf(match) != usual || (match->summary.*cells).empty()) continue;
      ++shares.matches;
      for (const int cell : match->summary.*cells)
        ++shares.cells.at(static_cast<std::size_t>(cell));
    }
    for (double& share : shares.cells) share /= std::max(1, shares.matches);
    return shares;
  };
  stats.hides = sharesOf(&Summary::ships);
  stats.fires = sharesOf(&Summary::opening);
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
    stats.habits.push_back({kHabits[habit], mean, std::sqrt(squares / (count - 1) / count)});
  }
  std::stable_sort(
      stats.habits.begin(), stats.habits.end(),
      [](const HabitPrice& left, const HabitPrice& right) { return left.shots > right.shots; });
}

}  // namespace

std::vector<std::size_t> dueReviews(std::span<const PastMatch> matches) {
  std::vector<std::size_t> due;
  for (const std::size_t index : reviewedCopies(matches)) {
    if (!matches[index].costs && std::count(due.begin(), due.end(), index) == 0)
      due.push_back(index);
  }
  return due;
}

Statistics statisticsOf(std::string name, std::span<const PastMatch> matches,
                        ComparedName comparedName) {
  Statistics stats;
  stats.name = std::move(name);
  Finished finished;
  for (const PastMatch& match : matches) {
    if (match.summary.result != Summary::Result::Unfinished) finished.push_back(&match);
  }
  stats.unfinished = static_cast<int>(matches.size() - finished.size());
  addRecords(finished, comparedName, stats);
  addMaps(finished, stats);
  std::vector<ShotCosts> reviews;
  for (const std::size_t index : reviewedCopies(matches)) {
    if (const auto& costs = matches[index].costs) reviews.push_back(*costs);
  }
  addHabits(reviews, stats);
  return stats;
}

}  // namespace battleship
