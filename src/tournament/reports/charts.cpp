#include "battleship/tournament/reports/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "battleship/core/percent.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// A range of values, widened to round ticks.
class Axis {
 public:
  Axis(double least, double most) {
    const double rough = std::max(1.0, (most - least) / 6);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    step_ = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    first_ = std::floor(least / step_) * step_;
    steps_ = std::max(1, static_cast<int>(std::ceil((most - first_) / step_)));
  }

  /// From 0 to 1.
  [[nodiscard]] double placeOf(double value) const { return (value - first_) / (steps_ * step_); }
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values;
    for (int index = 0; index <= steps_; ++index) values.push_back(first_ + index * step_);
    return values;
  }

 private:
  double step_;
  double first_;
  int steps_;
};

std::vector<double> sharesByShots(const Standing& player) {
  std::vector<double> shares(player.winsByShots.begin(), player.winsByShots.end());
  const double wins = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= std::max(1.0, wins);
  return shares;
}

Axis shotsAxis(const std::vector<Standing>& players) {
  std::size_t fewest = kMaxCells;
  std::size_t most = 0;
  for (const Standing& player : players) {
    for (std::size_t shots = 0; shots < player.winsByShots.size(); ++shots) {
      if (player.winsByShots[shots] == 0) continue;
      fewest = std::min(fewest, shots);
      most = std::max(most, shots);
    }
  }
  return {static_cast<double>(fewest) - 1, static_cast<double>(most)};
}

}  // namespace

std::string ratingsChart(const std::vector<Standing>& players) {
  double least = 0;
  double most = 0;
  for (const Standing& player : players) {
    least = std::min(least, player.elo.low);
    most = std::max(most, player.elo.high);
  }
  const Axis axis(least, most);
  const auto at = [&](double elo) { return fmt::format("{:.2f}%", 100 * axis.placeOf(elo)); };

  std::string rules;
  std::string labels;
  for (const double tick : axis.ticks()) {
    rules += fmt::format(R"(<line class="rule" x1="{0}" x2="{0}" y2="100%"/>)", at(tick));
    labels += fmt::format(R"(<text x="{}" y="18">{:g}</text>)", at(tick), tick + 0.0);
  }
  std::string html = R"(<div class="ratings">)";
  for (const Standing& player : players) {
    html += fmt::format(
        R"(<span>{0}</span><svg role="img"><title>{0}: {1} Elo, from {2} to {3}</title>{4})"
        R"(<line class="interval" x1="{5}" x2="{6}" y1="50%" y2="50%"/>)"
        R"(<circle cx="{7}" cy="50%" r="4.5"/></svg>)"
        "\n",
        kit::escapeHtml(player.name), signedElo(player.elo.value), signedElo(player.elo.low),
        signedElo(player.elo.high), rules, at(player.elo.low), at(player.elo.high),
        at(player.elo.value));
  }
  return html + fmt::format(R"(<span></span><svg aria-hidden="true">{}</svg></div>)", labels);
}

std::string shotsChart(const Standing& player, const std::vector<Standing>& players) {
  constexpr double kLeft = 12;
  constexpr double kWidth = 336;
  constexpr double kTop = 22;
  constexpr double kBase = 196;
  const Axis axis = shotsAxis(players);
  const auto x = [&](double shots) { return kLeft + kWidth * axis.placeOf(shots); };
  const std::vector<double> shares = sharesByShots(player);
  const double tallest = *std::max_element(shares.begin(), shares.end());

  std::string svg =
      R"(<svg class="shots" viewBox="0 0 360 220" role="img" aria-label="Shots to win">)";
  for (const double tick : axis.ticks()) {
    svg += fmt::format(R"(<line class="rule" x1="{0:.1f}" x2="{0:.1f}" y1="{1}" y2="{2}"/>)"
                       R"(<text x="{0:.1f}" y="{3}">{4:g}</text>)",
                       x(tick), kTop, kBase, kBase + 18, tick);
  }
  for (std::size_t shots = 0; shots < shares.size(); ++shots) {
    if (shares[shots] == 0) continue;
    const double height = (kBase - kTop) * shares[shots] / tallest;
    const auto middle = static_cast<double>(shots);
    svg += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}">)"
                       "<title>{} shots: {} of its wins</title></rect>",
                       x(middle - 0.43), kBase - height, x(0.86) - x(0), height, shots,
                       kit::escapeHtml(percent(shares[shots], 1)));
  }
  const double mean = player.shotsToWin.value_or(0);
  return svg + fmt::format(R"(<line class="mean" x1="{0:.1f}" x2="{0:.1f}" y1="{1}" y2="{2}"/>)"
                           R"(<text x="{3:.1f}" y="{4}">mean {5:.1f}</text></svg>)",
                           x(mean), kTop - 4, kBase, std::clamp(x(mean), 36.0, 324.0), kTop - 9,
                           mean);
}

std::string seriesChart(const std::vector<SeriesPart>& parts) {
  const Axis axis(0, static_cast<double>(parts.back().last));
  const auto x = [&](double game) { return 42 + 304 * axis.placeOf(game); };
  const auto y = [](double share) { return 196 - 180 * share; };
  std::string svg =
      R"(<svg viewBox="0 0 360 220" role="img" aria-label="Win rate by game of the series">)";
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    svg += fmt::format(
        R"(<line class="{0}" x1="42" x2="346" y1="{1}" y2="{1}"/><text x="18" y="{2}">{3}%</text>)",
        share == 0.5 ? "even" : "rule", y(share), y(share) + 4, 100 * share);
  }
  for (const double tick : axis.ticks()) {
    svg += fmt::format(R"(<text x="{:.1f}" y="214">{:g}</text>)", x(tick), tick);
  }
  std::string points;
  for (const SeriesPart& part : parts) {
    if (part.games == 0) continue;
    const double left = x(static_cast<double>(part.first + part.last) / 2);
    const double top = y(static_cast<double>(part.wins) / static_cast<double>(part.games));
    points += fmt::format("{:.1f},{:.1f} ", left, top);
    svg += fmt::format(
        R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"><title>games {} to {}: won {} of {}</title></circle>)",
        left, top, part.first, part.last, part.wins, part.games);
  }
  return svg + fmt::format(R"(<polyline points="{}"/></svg>)", points);
}

std::string heatMap(const Rules& rules, const std::vector<double>& shares, double darkest,
                    std::string_view label) {
  constexpr int kCell = 20;
  std::string svg =
      fmt::format(R"(<svg class="board" viewBox="0 0 {} {}" role="img" aria-label="{}">)",
                  kCell * (rules.columns + 1), kCell * (rules.rows + 1), label);
  const auto addLabel = [&](int row, int column, const std::string& text) {
    svg +=
        fmt::format(R"(<text x="{}" y="{}">{}</text>)", kCell * column + 9, kCell * row + 13, text);
  };
  auto share = shares.begin();
  for (const GridPosition cell : rules.board()) {
    if (cell.rowIndex() == 0) addLabel(0, cell.columnNumber(), std::to_string(cell.columnNumber()));
    if (cell.columnIndex() == 0) addLabel(cell.rowIndex() + 1, 0, {cell.rowLetter()});
    svg += fmt::format(R"(<rect x="{}" y="{}" width="19" height="19" rx="2" fill-opacity="{:.2f}">)"
                       "<title>{}: {}</title></rect>",
                       kCell * cell.columnNumber(), kCell * (cell.rowIndex() + 1),
                       0.05 + 0.95 * *share / darkest, toString(cell),
                       kit::escapeHtml(percent(*share, 1)));
    ++share;
  }
  return svg + "</svg>";
}

}  // namespace battleship
