#include <benchmark/benchmark.h>

#include <vector>

#include "battleship/core/mend.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/endgame.h"
#include "battleship/strategies/expert/mean_field.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/odds/symmetry.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

void emptyBoardOdds(benchmark::State& state, const char* rules, Effort effort) {
  const OpponentGrid grid(Rules::parse(rules));
  while (state.KeepRunning()) benchmark::DoNotOptimize(computeOdds(grid, effort));
}
BENCHMARK_CAPTURE(emptyBoardOdds, classic, "classic", Effort::Thorough)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(emptyBoardOdds, german, "german", Effort::Thorough)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(emptyBoardOdds, russian, "russian", Effort::Thorough)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(emptyBoardOdds, open_quick, "open", Effort::Quick)->Unit(benchmark::kMillisecond);

/// The first 20 positions of ten games by `density`, the empty board among them.
void openingOdds(benchmark::State& state, const char* text) {
  const Rules rules = Rules::parse(text);
  const auto strategy = makeDensityStrategy(rules);
  Random random(20240607);
  std::vector<OpponentGrid> positions;
  for (int game = 0; game < 10; ++game) {
    OwnGrid target(rules, makeUniformPlacer(rules)->place(random));
    OpponentGrid grid(rules);
    strategy->newGame(random);
    for (int shot = 0; shot < 20; ++shot) {
      positions.push_back(grid);
      grid.shotResult(target.takeBlow(strategy->chooseShot(grid, {}, random)));
    }
  }
  while (state.KeepRunningBatch(std::ssize(positions))) {
    for (const OpponentGrid& grid : positions) {
      if (!computeOdds(grid, Effort::Thorough).exact) return state.SkipWithError("not exact");
    }
  }
}
BENCHMARK_CAPTURE(openingOdds, classic, "classic")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openingOdds, german, "german")->Unit(benchmark::kMillisecond);

/// What one tap in the solver costs, with the mend if no fleet fits.
void positionOdds(benchmark::State& state, const char* rules, const char* misses, const char* hits,
                  const char* sunk) {
  Position position{Rules::parse(rules)};
  for (const auto& [cells, mark] :
       {std::pair(misses, Mark::Miss), std::pair(hits, Mark::Hit), std::pair(sunk, Mark::Sunk)}) {
    for (const auto cell : kit::splitWords(cells)) position.setMark(GridPosition(cell), mark);
  }
  while (state.KeepRunning()) {
    try {
      if (!computeOdds(position, Effort::Quick).exact) return state.SkipWithError("not exact");
    } catch (const NoFleetFits& refusal) {
      if (!refusal.mend.single) return state.SkipWithError("no mend");
    }
  }
}
// One miss that breaks every symmetry leaves the most to count.
BENCHMARK_CAPTURE(positionOdds, classic_one_miss, "classic", "A4", "", "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, classic_midgame, "classic", "B8 D6 F2 G7", "E4", "B2 B3")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, classic_mend, "classic", "A2 B1 D6 F2 G7", "A1 E4", "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, german_one_miss, "german", "A3", "", "")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, german_midgame, "german", "B8 D6 F2 G7", "E4", "B2 B3")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, german_mend, "german", "B8 D6 F2 G7", "B3 B4", "B2")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(positionOdds, russian_one_miss, "russian", "A3", "", "")
    ->Unit(benchmark::kMillisecond);

void meanFieldRound(benchmark::State& state, const char* text) {
  const Rules rules = Rules::parse(text);
  const odds::Puzzle puzzle = odds::puzzleOf(OpponentGrid(rules));
  expert::MeanField field(rules);
  expert::ShipMap map{expert::PlaneShape(rules)};
  while (state.KeepRunning()) benchmark::DoNotOptimize(field.estimate(puzzle, 1, map));
}
BENCHMARK_CAPTURE(meanFieldRound, classic, "classic")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(meanFieldRound, german, "german")->Unit(benchmark::kMicrosecond);

void solveFourByFour(benchmark::State& state) {
  const Rules rules = Rules::parse("classic,rows=4,columns=4,fleet=3+2");
  auto endgame = expert::Endgame::of(odds::puzzleOf(OpponentGrid(rules)), 300).value();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(solve(endgame, 100'000'000, odds::distinctCells(rules)));
  }
}
BENCHMARK(solveFourByFour)->Unit(benchmark::kMillisecond);

void expertGame(benchmark::State& state, const char* text) {
  const Rules rules = Rules::parse(text);
  const auto placer = makeUniformPlacer(rules);
  const auto strategy = makeExpertStrategy(rules);
  Random random(1);
  while (state.KeepRunning()) {
    OwnGrid target(rules, placer->place(random));
    OpponentGrid grid(rules);
    strategy->newGame(random);
    while (grid.shipsAfloat() > 0) {
      grid.shotResult(target.takeBlow(strategy->chooseShot(grid, {}, random)));
    }
  }
}
BENCHMARK_CAPTURE(expertGame, classic, "classic")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(expertGame, open, "open")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(expertGame, german, "german")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(expertGame, russian, "russian")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace battleship
