// The figures in docs/tournaments.md: battleship_bench --benchmark_filter=Tournament
#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>

#include "battleship/bots/bot_player.h"
#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"
#include "battleship/tournament/tournament.h"

namespace battleship {
namespace {

/// `density` against itself, with all files written. The peak memory is that of this process so
/// far, so the cases go from small to large.
void BM_Tournament(benchmark::State& state) {
  const TournamentSettings settings{.players = {"density", "density"},
                                    .rules = Rules::parse("classic"),
                                    .games = static_cast<std::uint64_t>(state.range(0)),
                                    .folder = std::filesystem::temp_directory_path() /
                                              ("battleship-bench-" + std::to_string(getpid())),
                                    .threads = static_cast<int>(state.range(1))};
  for ([[maybe_unused]] auto once : state) {
    state.counters["games_per_second"] =
        benchmark::Counter(static_cast<double>(runTournament(Registry::builtIn(), settings).games),
                           benchmark::Counter::kIsRate);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1000;
  std::filesystem::remove_all(settings.folder);
}
BENCHMARK(BM_Tournament)
    ->ArgNames({"games", "threads"})
    ->Args({1'000'000, 1})
    ->Args({1'000'000, 2})
    ->Args({10'000'000, 2})
    ->Iterations(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

/// Fires in reading order.
constexpr const char* kShellBot = R"(
  for row in A B C D E F G H I J; do for column in 1 2 3 4 5 6 7 8 9 10; do
    cells="$cells $row$column"
  done; done
  while read -r word _; do
    case $word in
      battleship) echo ready ;;
      game) set -- $cells ;;
      place) echo A1-A5 C1-C4 E1-E3 G1-G3 J9-J10 ;;
      shoot) echo "$1"; shift ;;
    esac
  done)";

/// The CPU time of this process alone, its system calls included, for each move of an outside bot.
/// The opponent's moves and the refereeing are counted in.
void BM_TournamentOutsideMove(benchmark::State& state) {
  const Rules rules = Rules::parse("classic");
  BotPlayer outside({"sh", "-c", kShellBot}, {});
  StrategyPlayer inside(Registry::builtIn(), "random");
  std::uint64_t seed = 0;
  double moves = 0;
  const std::clock_t start = std::clock();
  for ([[maybe_unused]] auto once : state) {
    const RefereedGame game = refereeGame(rules, {&outside, &inside}, {0, ++seed});
    if (!game.fault.empty()) return state.SkipWithError(game.fault.c_str());
    moves += game.shots.a;
  }
  state.counters["own_microseconds_per_move"] =
      1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / moves;
}
BENCHMARK(BM_TournamentOutsideMove)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace battleship
