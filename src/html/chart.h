#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "battleship/core/rules.h"

namespace battleship::html {

// Every chart of every page is drawn here, as SVG. Their looks are in page/board/chart.css.

/// A range of values, widened to round ticks.
class Axis {
 public:
  Axis(double least, double most, int aboutSteps = 6);

  /// From 0 to 1.
  [[nodiscard]] double placeOf(double value) const { return (value - first_) / (steps_ * step_); }
  [[nodiscard]] std::vector<double> ticks() const;

 private:
  double step_;
  double first_;
  int steps_;
};

struct Point {
  double x = 0;
  double y = 0;
  /// What the pointer shows there. On a line, a point with a title gets a dot.
  std::string title{};
};

struct Chart {
  /// For a screen reader.
  std::string label;
  Axis x;
  Axis y;
  /// What follows each tick's number; nothing for an axis that shows no ticks.
  std::optional<std::string> xUnit = "";
  std::optional<std::string> yUnit = "";
  std::vector<std::vector<Point>> lines{};
  /// Each is one unit wide.
  std::vector<Point> bars{};
  /// An upright line at its `x`, under its title.
  std::optional<Point> marker{};
};

[[nodiscard]] std::string svgOf(const Chart& chart);

/// A board, with each cell as dark as its share is near `darkest`.
struct HeatMap {
  std::string label;
  Rules rules;
  /// In reading order.
  std::span<const double> shares;
  double darkest = 1;
  bool showsFigures = false;
  bool lettersOnColumns = false;
};

[[nodiscard]] std::string svgOf(const HeatMap& map);

}  // namespace battleship::html
