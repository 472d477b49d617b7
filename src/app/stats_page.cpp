#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "battleship/analysis/findings.h"
#include "battleship/analysis/review_words.h"
#include "battleship/core/percent.h"
#include "battleship/ui/appearance.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

constexpr std::string_view kStatsStyle =
#include "embedded/reports/stats.css.inc"
    ;

std::string pageSection(std::string_view title, const std::string& finding,
                        const std::string& html) {
  return fmt::format("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", title,
                     kit::escapeHtml(finding), html);
}

std::string recordHtml(std::string_view heading, const std::vector<RecordAgainst>& records) {
  if (records.empty()) return "";
  std::string html =
      fmt::format("<table class=list><thead><tr><th>{}<th>Won<th>Lost<th>Share<tbody>\n", heading);
  for (const RecordAgainst& record : records) {
    html += fmt::format("<tr><th scope=row><bdi>{}</bdi><td>{}<td>{}<td>{}\n",
                        kit::escapeHtml(record.name), record.wins, record.losses,
                        percent(static_cast<double>(record.wins) / (record.wins + record.losses)));
  }
  return html + "</table>";
}

std::string chartSvg(const Statistics& stats) {
  const AccuracyTrend chart(stats, 40);
  if (chart.points.size() < 2) return "";
  const auto height = [&](double share) {
    return 190 - 180 * (share - chart.low) / (chart.high - chart.low);
  };
  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 400 232" role=img aria-label="Accuracy over time, from {} to {}">)",
      percent(chart.points.front()), percent(chart.points.back()));
  for (const double share : {chart.low, (chart.low + chart.high) / 2, chart.high}) {
    svg += fmt::format(
        R"(<line x1="42" x2="394" y1="{0:.0f}" y2="{0:.0f}"/><text x="36" y="{0:.0f}" dy="4" text-anchor="end">{1}</text>)",
        height(share), percent(share));
  }
  std::string line;
  for (std::size_t index = 0; index < chart.points.size(); ++index) {
    const double x =
        46 + 344 * static_cast<double>(index) / static_cast<double>(chart.points.size() - 1);
    const double y = height(chart.points[index]);
    line += fmt::format("{:.1f},{:.1f} ", x, y);
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"><title>{}</title></circle>)", x, y,
                       percent(chart.points[index]));
  }
  return svg +
         fmt::format(
             R"(<polyline points="{}"/><text x="42" y="208">{}</text><text x="394" y="208" text-anchor="end">{}</text>)"
             R"(<text x="218" y="226" text-anchor="middle">{}</text></svg>)",
             line, kit::escapeHtml(stats.history.front().started.substr(0, 10)),
             kit::escapeHtml(stats.history.back().started.substr(0, 10)), chart.pooling);
}

std::string mapHtml(const Statistics& stats, const CellShares& shares, std::string_view kind) {
  if (shares.matches < kEnoughMatches) return "";
  const double highest = *std::max_element(shares.cells.begin(), shares.cells.end());
  const auto [columns, rows] = ui::shownSize(stats.board);
  std::string html = fmt::format(
      R"(<table class="map {}" style="--columns:{}"><caption>Percent of matches</caption><tr><th>)",
      kind, columns);
  for (int column = 0; column < columns; ++column)
    html += "<th scope=col>" + ui::columnLabel(column);
  for (int row = 0; row < rows; ++row) {
    html += "\n<tr><th scope=row>" + ui::rowLabel(row);
    for (int column = 0; column < columns; ++column) {
      const GridPosition cell = ui::shownCell(row, column);
      const int index = cell.rowIndex() * stats.board.columns + cell.columnIndex();
      const double share = shares.cells[static_cast<std::size_t>(index)];
      html += fmt::format(R"(<td style="--heat:{:.2f}">{})", share / highest,
                          kit::escapeHtml(percentFigure(share)));
    }
  }
  return html + "</table>";
}

std::string habitsHtml(const Statistics& stats) {
  if (stats.habits.empty()) return "";
  std::string html = "<table class=list><thead><tr><th>Habit<th>Shots a match<tbody>\n";
  for (const HabitPrice& price : stats.habits) {
    html += fmt::format("<tr><th scope=row>{}<td>{:.1f} &plusmn; {:.1f}\n", price.habit.words,
                        price.shots, price.error);
  }
  return pageSection("Habits",
                     fmt::format("In your last {} matches, your shots took {} of the best chances.",
                                 stats.reviewed, percent(stats.aim)),
                     html + "</table>");
}

}  // namespace

std::string statsPage(const Statistics& stats) {
  std::string sections =
      pageSection("Record", recordFinding(stats),
                  recordHtml("Level", stats.levels) + recordHtml("Opponent", stats.opponents)) +
      pageSection("Accuracy", accuracyFinding(stats), chartSvg(stats)) +
      pageSection("Where you hide", hidingFinding(stats), mapHtml(stats, stats.hides, "hide")) +
      pageSection("Where you fire", firingFinding(stats), mapHtml(stats, stats.fires, "fire")) +
      habitsHtml(stats);
  std::string damaged;
  for (const auto& log : stats.damaged) {
    damaged += "<li>" + kit::escapeHtml(std::filesystem::path(log.path).filename().string() + ": " +
                                        log.cause);
  }
  if (!damaged.empty())
    sections += pageSection("Damaged logs", "These were skipped.", "<ul>" + damaged + "</ul>");
  return fmt::format(
      "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport "
      "content=\"width=device-width\">\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n"
      "<title>{0}</title><style>{1}</style>\n<header><h1>{0}</h1><p "
      "class=lead>{2}</p></header>\n<main>{3}</main></html>\n",
      kit::escapeHtml(statsTitle(stats)), kStatsStyle, habitFinding(stats), sections);
}

}  // namespace battleship::app
