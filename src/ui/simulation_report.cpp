#include "battleship/ui/simulation_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "battleship/core/text.h"
#include "battleship/ui/progress_bar.h"

namespace battleship::ui {
namespace {

constexpr int kMostBars = 20;
constexpr double kLongestBar = 50;

std::string histogram(const ShotTally& tally) {
  const int best = tally.percentile(0);
  const int worst = tally.percentile(100);
  int width = 1;
  for (const int wider : {2, 5, 10, 20, 50}) {
    if (worst / width - best / width >= kMostBars) width = wider;
  }
  const int firstBar = best / width;
  std::vector<std::int64_t> bars(static_cast<std::size_t>(worst / width - firstBar) + 1);
  for (int shots = best; shots <= worst; ++shots) {
    bars[static_cast<std::size_t>(shots / width - firstBar)] += tally.gamesOf(shots);
  }

  const auto tallest = static_cast<double>(*std::max_element(bars.begin(), bars.end()));
  std::string text = "    shots   games\n";
  int from = firstBar * width;
  for (const std::int64_t bar : bars) {
    const auto games = static_cast<double>(bar);
    const auto length = static_cast<std::size_t>(std::lround(games / tallest * kLongestBar));
    text += fmt::format(
        "{:>9} {:6.2f}%{}\n",
        width == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + width - 1),
        100 * games / static_cast<double>(tally.games()),
        length == 0 ? "" : "  " + std::string(length, '#'));
    from += width;
  }
  return text;
}

std::string speed(const Simulation::Result& result, int threads) {
  const double rate =
      static_cast<double>(result.tally.games()) / std::max(1e-9, result.shootingSeconds);
  return fmt::format("{} games a second ({:.3f} s of shooting on {})",
                     rate < 100 ? fmt::format("{:.1f}", rate) : withCommas(std::llround(rate)),
                     result.shootingSeconds, counted(threads, "thread"));
}

}  // namespace

std::string simulationReport(const Simulation& simulation, const Simulation::Result& result) {
  const ShotTally& tally = result.tally;
  std::string text = fmt::format("{} under {}, seed {}\n\n", simulation.strategy.name,
                                 toString(simulation.rules), simulation.seed);
  text += fmt::format("games        {}\n", withCommas(tally.games()));
  text += fmt::format("mean         {:.3f} +/- {:.3f} shots (standard error)\n", tally.mean(),
                      tally.standardError());
  text +=
      fmt::format("range        {} to {}\npercentiles", tally.percentile(0), tally.percentile(100));
  for (const int percent : kReportedPercentiles) {
    text += fmt::format("  {}%: {}", percent, tally.percentile(percent));
  }
  return text + fmt::format("\nspeed        {}\n\n{}", speed(result, simulation.threads),
                            histogram(tally));
}

}  // namespace battleship::ui
