#include "battleship/ui/reports/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "battleship/analysis/findings.h"
#include "battleship/core/percent.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/replay/replay.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

std::string recordRows(std::string_view heading, std::span<const RecordAgainst> records) {
  if (records.empty()) return "";
  std::string text = fmt::format("{:<24}  Won Lost\n", heading);
  for (const RecordAgainst& record : records)
    text += fmt::format("{:<24} {:>4} {:>4}\n", record.name, record.wins, record.losses);
  return text + '\n';
}

std::string accuracyPicture(const Statistics& stats) {
  constexpr int kSteps = 10;
  constexpr std::size_t kColumns = 28;
  const AccuracyTrend chart(stats, kColumns);
  if (chart.points.size() < 2) return "";
  std::string text;
  for (int step = kSteps; step >= 0; --step) {
    const double range = chart.high - chart.low;
    std::string line =
        fmt::format("{:>4} |{:{}}", step % 5 == 0 ? percent(chart.low + range * step / kSteps) : "",
                    "", kColumns);
    for (std::size_t index = 0; index < chart.points.size(); ++index) {
      if (std::lround((chart.points[index] - chart.low) / range * kSteps) != step) continue;
      line[line.size() - kColumns + index * (kColumns - 1) / (chart.points.size() - 1)] = '*';
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text + fmt::format("     +{:-<{}}\n      {:<18}{}\n      {}\n", "", kColumns,
                            localDate(stats.history.front().started).substr(0, 10),
                            localDate(stats.history.back().started).substr(0, 10), chart.pooling);
}

std::string sharesPicture(const Statistics& stats, const CellShares& shares) {
  if (shares.matches < kEnoughMatches) return "";
  return cellTable(stats.board, 3, 1,
                   [&](GridPosition cell) {
                     const double share = shares.cells[stats.board.indexOf(cell)];
                     if (share == 0 || share == 1) return std::string(share == 0 ? " . " : "## ");
                     return fmt::format("{:>2} ", std::clamp(std::lround(100 * share), 1L, 99L));
                   }) +
         "% of matches; . none, ## all\n";
}

std::string habitTable(const Statistics& stats) {
  if (stats.habits.empty()) return "";
  std::string text = fmt::format("Shots a match, in your last {}\n", stats.reviewed);
  for (const HabitPrice& price : stats.habits) {
    std::string figure = fmt::format("{:.1f}", price.shots);
    for (const std::string& line : kit::wrapped(price.habit.words, 40)) {
      text += fmt::format("{:>5}  {}\n", std::exchange(figure, ""), line);
    }
  }
  return text + fmt::format("Your shots took {} of the best chances.\n", percent(stats.aim));
}

}  // namespace

std::vector<StatsSection> statsSections(const Statistics& stats) {
  return {{"Record", recordFinding(stats),
           recordRows("Level", stats.levels) + recordRows("Opponent", stats.opponents)},
          {"Accuracy", accuracyFinding(stats), accuracyPicture(stats)},
          {"Where you hide", hidingFinding(stats), sharesPicture(stats, stats.hides)},
          {"Where you fire", firingFinding(stats), sharesPicture(stats, stats.fires)},
          {"Habits", habitFinding(stats), habitTable(stats)}};
}

std::string statsText(const Statistics& stats) {
  std::string text = statsTitle(stats) + '\n';
  for (const auto& [title, finding, picture] : statsSections(stats)) {
    text += fmt::format("\n{}\n", title);
    for (const std::string& line : kit::wrapped(finding, 78)) text += "  " + line + '\n';
    if (stats.wins + stats.losses == 0) break;
    if (picture.empty()) continue;
    const std::string lines = '\n' + picture.substr(0, picture.find_last_not_of('\n') + 1);
    for (const auto line : kit::split(lines, '\n'))
      text += line.empty() ? "\n" : fmt::format("  {}\n", line);
  }
  return text;
}

}  // namespace battleship::ui
