#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "battleship/analysis/findings.h"
#include "battleship/analysis/json.h"
#include "battleship/core/percent.h"
#include "battleship/html/chart.h"
#include "battleship/html/pages.h"
#include "battleship/html/template.h"

namespace battleship::html {
namespace {

constexpr std::size_t kMostPoints = 40;

Items recordItems(const std::vector<RecordAgainst>& records) {
  Items rows;
  for (const auto& [name, wins, losses] : records) {
    rows.push_back({{"name", name},
                    {"wins", wins},
                    {"losses", losses},
                    {"share", percent(static_cast<double>(wins) / (wins + losses))}});
  }
  return rows;
}

/// Empty with too few points for a line.
std::string accuracySvg(const AccuracyTrend& trend) {
  if (trend.points.size() < 2) return "";
  // The points fill the width, however many there are.
  const double step = 100 / static_cast<double>(trend.points.size() - 1);
  std::vector<Point> line;
  for (const double share : trend.points)
    line.push_back({step * static_cast<double>(line.size()), 100 * share, percent(share)});
  return svgOf(Chart{.label = fmt::format("Accuracy over time, from {} to {}", line.front().title,
                                          line.back().title),
                     .x = {0, 100},
                     .y = {std::round(100 * trend.low), std::round(100 * trend.high), 4},
                     .xUnit = std::nullopt,
                     .yUnit = "%",
                     .lines = {line}});
}

}  // namespace

std::string statsPage(const Statistics& stats, bool lettersOnColumns, const LocalTime& localTime) {
  const auto mapOf = [&](const char* label, const CellShares& shares) {
    if (shares.matches < kEnoughMatches) return std::string();
    const double highest = *std::max_element(shares.cells.begin(), shares.cells.end());
    return svgOf(HeatMap{label, stats.board, shares.cells, highest, true, lettersOnColumns});
  };
  const auto dayOf = [&](std::size_t match) {
    if (stats.history.empty()) return std::string();
    return localTime(stats.history[match].started).value_or("").substr(0, 10);
  };
  Items records;
  for (const auto& [heading, list] :
       {std::pair("Level", stats.levels), {"Opponent", stats.opponents}}) {
    if (!list.empty()) records.push_back({{"heading", heading}, {"rows", recordItems(list)}});
  }
  Items habits;
  for (const auto& [habit, shots, error] : stats.habits)
    habits.push_back(
        {{"words", habit.words}, {"shots", fmt::format("{:.1f} ± {:.1f}", shots, error)}});
  Items damaged;
  for (const auto& [path, cause] : stats.damaged)
    damaged.push_back({{"file", path.substr(path.rfind('/') + 1)}, {"cause", cause}});
  const AccuracyTrend trend(stats, kMostPoints);
  return render("stats.mustache", {{"title", statsTitle(stats)},
                                   {"lead", habitFinding(stats)},
                                   {"record", recordFinding(stats)},
                                   {"records", records},
                                   {"accuracy", accuracyFinding(stats)},
                                   {"chart", accuracySvg(trend)},
                                   {"pooling", trend.pooling},
                                   {"firstDay", dayOf(0)},
                                   {"lastDay", dayOf(stats.history.size() - 1)},
                                   {"hides", hidingFinding(stats)},
                                   {"hidesMap", mapOf("Where you hide", stats.hides)},
                                   {"fires", firingFinding(stats)},
                                   {"firesMap", mapOf("Where you fire", stats.fires)},
                                   {"hasHabits", !habits.empty()},
                                   {"habits", habits},
                                   {"reviewed", stats.reviewed},
                                   {"aim", percent(stats.aim)},
                                   {"hasDamaged", !damaged.empty()},
                                   {"damaged", damaged}});
}

std::string statsForPage(const Statistics& stats) {
  return servedStatsJson(stats, accuracySvg({stats, kMostPoints}));
}

}  // namespace battleship::html
