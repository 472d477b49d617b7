#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "battleship/analysis/findings.h"
#include "battleship/core/percent.h"

namespace battleship {
namespace {

std::string matchCount(std::int64_t count) {
  return fmt::format("{} match{}", count, count == 1 ? "" : "es");
}

std::string tooFew(std::string_view what, std::int64_t matches) {
  return fmt::format("Too few games to tell {}: {} of the {} it takes.", what, matches,
                     kEnoughMatches);
}

/// The mean of the matches' accuracies, and its variance.
std::pair<double, double> meanAccuracy(std::span<const PlayedMatch> matches) {
  const auto count = static_cast<double>(matches.size());
  double mean = 0;
  double squares = 0;
  for (const PlayedMatch& match : matches) mean += match.accuracy.share() / count;
  for (const PlayedMatch& match : matches) squares += std::pow(match.accuracy.share() - mean, 2);
  return {mean, squares / (count - 1) / count};
}

std::string mapFinding(const Statistics& stats, const CellShares& shares, std::string_view habit,
                       std::string_view what) {
  if (shares.matches < kEnoughMatches) return tooFew(habit, shares.matches);
  double all = 0;
  double onEdge = 0;
  double edgeCells = 0;
  GridPosition favourite;
  double highest = 0;
  for (std::size_t index = 0; const GridPosition cell : stats.board.board()) {
    const double share = shares.cells[index++];
    all += share;
    onEdge += isOnEdge(cell, stats.board) ? share : 0;
    edgeCells += isOnEdge(cell, stats.board) ? 1 : 0;
    if (share > highest) favourite = cell;
    highest = std::max(highest, share);
  }
  return fmt::format(
      "{} of your {} are on the edge, which is {} of the board. You chose {} most: in {} of {}.",
      percent(onEdge / all), what, percent(edgeCells / stats.board.cells()), toString(favourite),
      percent(highest), matchCount(shares.matches));
}

}  // namespace

std::string statsTitle(const Statistics& stats) {
  return stats.isOfBots ? "Statistics of your bots" : "Statistics of " + stats.name;
}

std::string recordFinding(const Statistics& stats) {
  const std::string unfinished =
      stats.unfinished == 0 ? ""
                            : fmt::format(" {} unfinished, and not counted.", stats.unfinished);
  if (stats.wins + stats.losses == 0)
    return "No finished match yet: too few games to tell anything." + unfinished;
  return fmt::format("{}: {} won, {} lost.{}", matchCount(stats.wins + stats.losses), stats.wins,
                     stats.losses, unfinished);
}

std::string accuracyFinding(const Statistics& stats) {
  const std::string overall =
      fmt::format("{} of your shots hit. ", percent(stats.accuracy.share()));
  const std::size_t half = stats.history.size() / 2;
  if (stats.history.empty()) return "You have fired no shot yet.";
  if (half < kEnoughMatches) return overall + "Too few games to tell a trend.";
  const auto [before, beforeVariance] = meanAccuracy(std::span(stats.history).first(half));
  const auto [after, afterVariance] = meanAccuracy(std::span(stats.history).last(half));
  if (std::abs(after - before) <= 0.005 + 2 * std::sqrt(beforeVariance + afterVariance))
    return overall + "It has not changed by more than luck would change it.";
  return overall +
         fmt::format("It {} from {} in the earlier half of your matches to {} in the later.",
                     after > before ? "rose" : "fell", percent(before), percent(after));
}

std::string hidingFinding(const Statistics& stats) {
  return mapFinding(stats, stats.hides, "where you tend to hide", "ships' cells");
}

std::string firingFinding(const Statistics& stats) {
  return mapFinding(stats, stats.fires, "where you tend to fire",
                    fmt::format("first {} shots", kOpeningShots));
}

std::string habitFinding(const Statistics& stats) {
  if (stats.habits.empty()) return tooFew("your costliest habit", stats.reviewed);
  const HabitPrice& worst = stats.habits.front();
  if (worst.shots < 0.5) return "No habit costs you as much as half a shot a match.";
  if (worst.shots < 2 * worst.error)
    return "Too few games to tell your costliest habit: they differ too much.";
  return fmt::format("Your costliest habit is {}: it costs you about {:.1f} shots a match.",
                     worst.habit.words, worst.shots);
}

AccuracyTrend::AccuracyTrend(const Statistics& stats, std::size_t mostPoints) {
  const std::size_t matches = stats.history.size();
  if (matches == 0) return;
  std::vector<Accuracy> runs(std::min(matches, mostPoints));
  for (std::size_t index = 0; index < matches; ++index) {
    Accuracy& run = runs[index * runs.size() / matches];
    run.shots += stats.history[index].accuracy.shots;
    run.hits += stats.history[index].accuracy.hits;
  }
  for (const Accuracy& run : runs) points.push_back(run.share());
  const auto [least, most] = std::minmax_element(points.begin(), points.end());
  low = std::min(9.0, std::floor(*least * 10)) / 10;
  high = std::max(low + 0.1, std::ceil(*most * 10) / 10);
  const auto each = std::lround(static_cast<double>(matches) / static_cast<double>(runs.size()));
  pooling =
      matches == runs.size() ? "a point for each match" : "about " + matchCount(each) + " a point";
}

}  // namespace battleship
