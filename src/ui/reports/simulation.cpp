#include "battleship/ui/reports/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr int kMostBars = 20;
constexpr double kLongestBar = 50;

std::string withCommas(std::int64_t number) { return kit::withThousands(std::to_string(number)); }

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
  const auto games = result.tally.games() + result.against.tally.games();
  const double rate = static_cast<double>(games) / std::max(1e-9, result.shootingSeconds);
  return fmt::format("{} games a second ({:.3f} s of shooting on {})",
                     rate < 100 ? fmt::format("{:.1f}", rate) : withCommas(std::llround(rate)),
                     result.shootingSeconds, kit::pluralised(threads, "thread"));
}

std::string scoreLines(const ShooterScore& score) {
  const ShotTally& tally = score.tally;
  std::string text = fmt::format("games        {}\n", withCommas(tally.games()));
  if (score.firstForfeit) {
    text += fmt::format("forfeits     {} more, in no figure here. The first was game {}:\n",
                        withCommas(score.forfeits), score.firstForfeit->first + 1);
    for (const auto line : kit::split(kit::trim(score.firstForfeit->second), '\n')) {
      text += "               " + kit::printable(line) + '\n';
    }
  }
  if (tally.games() == 0) return text;
  text += fmt::format("mean         {:.3f} +/- {:.3f} shots (standard error)\n", tally.mean(),
                      tally.standardError());
  text +=
      fmt::format("range        {} to {}\npercentiles", tally.percentile(0), tally.percentile(100));
  for (const int percent : kReportedPercentiles) {
    text += fmt::format("  {}%: {}", percent, tally.percentile(percent));
  }
  const auto perGame = [&](std::int64_t misses) {
    return static_cast<double>(misses) / static_cast<double>(tally.games());
  };
  return text +
         fmt::format(
             "\nmisses       {:.2f} hunting, {:.2f} finishing a ship, {:.2f} on known water\n",
             perGame(score.misses.hunting), perGame(score.misses.finishing),
             perGame(score.misses.knownWater));
}

std::string comparison(const std::string& first, const std::string& second,
                       const PairedDifference& difference) {
  if (difference.fleets < 2) return "Too few fleets were sunk by both to compare them.\n";
  const double mean = difference.mean();
  const double margin = difference.margin();
  const std::string verdict =
      std::abs(mean) <= margin
          ? "These fleets do not tell them apart."
          : fmt::format("{} needs {:.2f} shots fewer than {}.", mean < 0 ? first : second,
                        std::abs(mean), mean < 0 ? second : first);
  return fmt::format(
      "difference   {:+.3f} +/- {:.3f} shots (standard error), {} less {}\n"
      "interval     {:+.3f} to {:+.3f} (95%)\n"
      "fleets       {} sunk by both: {} was quicker on {}, slower on {}\n\n{}\n",
      mean, difference.standardError(), first, second, mean - margin, mean + margin,
      withCommas(difference.fleets), first, withCommas(difference.fewer),
      withCommas(difference.more), verdict);
}

}  // namespace

std::string simulationReport(const Simulation& simulation, const Simulation::Result& result) {
  const std::string& name = simulation.strategy.name;
  std::string text = fmt::format("{} under {}, seed {}\n\n{}", name, toString(simulation.rules),
                                 simulation.seed, scoreLines(result));
  const std::string speedLine =
      fmt::format("speed        {}\n", speed(result, static_cast<int>(simulation.loop.workers)));
  if (!simulation.against)
    return result.tally.games() == 0 ? text : text + speedLine + '\n' + histogram(result.tally);
  const std::string& other = simulation.against->name;
  return text +
         fmt::format("\n{} on the same fleets\n\n{}\n{}{}", other, scoreLines(result.against),
                     speedLine,
                     comparison(name, other == name ? other + "#2" : other, result.difference));
}

}  // namespace battleship::ui
