#include "battleship/html/chart.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "battleship/core/percent.h"
#include "battleship/html/template.h"

namespace battleship::html {

Axis::Axis(double least, double most, int aboutSteps) {
  const double rough = std::max(1.0, (most - least) / aboutSteps);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  step_ = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
  first_ = std::floor(least / step_) * step_;
  steps_ = std::max(1, static_cast<int>(std::ceil((most - first_) / step_)));
}

std::vector<double> Axis::ticks() const {
  std::vector<double> values;
  for (int index = 0; index <= steps_; ++index) values.push_back(first_ + index * step_);
  return values;
}

std::string svgOf(const Chart& chart) {
  // The plot's edges in the template's view box, which is 360 by 220.
  const double left = chart.yUnit ? 42 : 12;
  constexpr double kRight = 346;
  constexpr double kTop = 22;
  constexpr double kBase = 196;
  const auto x = [&](double value) { return left + (kRight - left) * chart.x.placeOf(value); };
  const auto y = [&](double value) { return kBase - (kBase - kTop) * chart.y.placeOf(value); };
  const auto ticks = [](const Axis& axis, const std::optional<std::string>& unit, const auto& at) {
    Items items;
    if (!unit) return items;
    for (const double tick : axis.ticks())
      items.push_back({{"at", at(tick)}, {"value", tick}, {"unit", *unit}});
    return items;
  };
  Items lines;
  for (const std::vector<Point>& line : chart.lines) {
    Items points;
    for (const Point& point : line)
      points.push_back({{"x", x(point.x)}, {"y", y(point.y)}, {"title", point.title}});
    lines.push_back({{"number", lines.size()}, {"points", std::move(points)}});
  }
  Items bars;
  for (const Point& bar : chart.bars) {
    bars.push_back({{"x", x(bar.x - 0.43)},
                    {"y", y(bar.y)},
                    {"width", x(0.86) - x(0)},
                    {"height", kBase - y(bar.y)},
                    {"title", bar.title}});
  }
  Items markers;
  if (const auto& marker = chart.marker) {
    markers.push_back({{"x", x(marker->x)},
                       {"titleX", std::clamp(x(marker->x), 36.0, 324.0)},
                       {"title", marker->title}});
  }
  return render("chart.mustache", {{"label", chart.label},
                                   {"left", left},
                                   {"right", kRight},
                                   {"top", kTop},
                                   {"base", kBase},
                                   {"xTicks", ticks(chart.x, chart.xUnit, x)},
                                   {"yTicks", ticks(chart.y, chart.yUnit, y)},
                                   {"lines", std::move(lines)},
                                   {"bars", std::move(bars)},
                                   {"markers", std::move(markers)}});
}

std::string svgOf(const HeatMap& map) {
  // The labels are in row 0 and column 0.
  const auto placed = [&](int row, int column, Fields fields) {
    constexpr int kCell = 20;
    if (map.lettersOnColumns) std::swap(row, column);
    fields.insert(fields.end(), {{"x", kCell * column}, {"y", kCell * row}});
    return fields;
  };
  Items labels;
  Items cells;
  for (const GridPosition cell : map.rules.board()) {
    const int row = cell.rowIndex() + 1;
    const int column = cell.columnNumber();
    if (row == 1) labels.push_back(placed(0, column, {{"text", column}}));
    if (column == 1) labels.push_back(placed(row, 0, {{"text", std::string{cell.rowLetter()}}}));
    const double share = map.shares[cells.size()];
    cells.push_back(placed(row, column,
                           {{"opacity", 0.05 + 0.95 * share / map.darkest},
                            {"title", toString(cell) + ": " + percent(share, 1)},
                            {"figure", map.showsFigures ? percentFigure(share) : ""}}));
  }
  return render(
      "heat_map.mustache",
      placed(map.rules.rows + 1, map.rules.columns + 1,
             {{"label", map.label}, {"labels", std::move(labels)}, {"cells", std::move(cells)}}));
}

}  // namespace battleship::html
