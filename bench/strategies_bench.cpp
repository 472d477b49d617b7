#include <benchmark/benchmark.h>

#include <vector>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/density/follower.h"
#include "battleship/strategies/density/hunter.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship {
namespace {

/// Too many for the processor to learn their branches by heart.
std::vector<Fleet> manyFleets(const Rules& rules) {
  const auto placer = makeUniformPlacer(rules);
  Random random(1);
  std::vector<Fleet> fleets(4096);
  for (Fleet& fleet : fleets) fleet = placer->place(random);
  return fleets;
}

void BM_Sink(benchmark::State& state, decltype(&makeDensityStrategy) make, const char* rulesText) {
  const Rules rules = Rules::parse(rulesText);
  const std::vector<Fleet> fleets = manyFleets(rules);
  const auto strategy = make(rules);
  Random random(2);
  std::size_t game = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(shotsToSink(rules, fleets[game++ % fleets.size()], *strategy, random));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(BM_Sink, density_classic, makeDensityStrategy, "classic");
BENCHMARK_CAPTURE(BM_Sink, density_open, makeDensityStrategy, "open");
BENCHMARK_CAPTURE(BM_Sink, density_german, makeDensityStrategy, "german");
BENCHMARK_CAPTURE(BM_Sink, density_russian, makeDensityStrategy, "russian");
BENCHMARK_CAPTURE(BM_Sink, density_26x26, makeDensityStrategy, "classic,rows=26,columns=26");
BENCHMARK_CAPTURE(BM_Sink, density_hasbro, makeDensityStrategy, "hasbro");
BENCHMARK_CAPTURE(BM_Sink, density_german_named, makeDensityStrategy, "german,announce=name");
BENCHMARK_CAPTURE(BM_Sink, density_corners, makeDensityStrategy, "classic,touch=corners");
BENCHMARK_CAPTURE(BM_Sink, density_plain, makeDensityStrategy, "classic,announce=plain");
BENCHMARK_CAPTURE(BM_Sink, density_long, makeDensityStrategy, "classic,fleet=8+7+6+3+2");
BENCHMARK_CAPTURE(BM_Sink, density_long_named, makeDensityStrategy, "hasbro,fleet=8+7+6+3+2");
BENCHMARK_CAPTURE(BM_Sink, density_salvo, makeDensityStrategy, "salvo");
BENCHMARK_CAPTURE(BM_Sink, density_salvo_named, makeDensityStrategy, "salvo,announce=name");
BENCHMARK_CAPTURE(BM_Sink, portable_density_classic, makePortableDensityStrategy, "classic");
BENCHMARK_CAPTURE(BM_Sink, portable_density_long, makePortableDensityStrategy,
                  "classic,fleet=8+7+6+3+2");

void BM_Place(benchmark::State& state, decltype(&makeUniformPlacer) make, const char* rules) {
  const auto placer = make(Rules::parse(rules));
  Random random(1);
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(placer->place(random));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(BM_Place, uniform_classic, makeUniformPlacer, "classic");
BENCHMARK_CAPTURE(BM_Place, uniform_open, makeUniformPlacer, "open");
BENCHMARK_CAPTURE(BM_Place, uniform_german, makeUniformPlacer, "german");
BENCHMARK_CAPTURE(BM_Place, uniform_russian, makeUniformPlacer, "russian");
BENCHMARK_CAPTURE(BM_Place, uniform_tight, makeUniformPlacer, "german,rows=7");
BENCHMARK_CAPTURE(BM_Place, hidden_classic, makeHiddenPlacer, "classic");
BENCHMARK_CAPTURE(BM_Place, hidden_german, makeHiddenPlacer, "german");

/// Misses in a row, each where the last one left the most heat.
void BM_Hunt(benchmark::State& state, density::Kernel kernel) {
  if (kernel == nullptr) return state.SkipWithError("this processor cannot run the kernel");
  constexpr int kMisses = 32;
  const Rules rules = Rules::parse("classic");
  density::Hunter hunter(rules, kernel);
  hunter.setAfloat(rules.fleet);
  while (state.KeepRunningBatch(kMisses)) {
    hunter.reset(0);
    GridPosition cell('E', 5);
    for (int miss = 0; miss < kMisses; ++miss) cell = hunter.bestCell({&cell, 1});
    benchmark::DoNotOptimize(cell);
  }
}
BENCHMARK_CAPTURE(BM_Hunt, avx2, density::avx2Kernel());
BENCHMARK_CAPTURE(BM_Hunt, portable, density::portableKernel());

void BM_Follow(benchmark::State& state) {
  const Rules rules = Rules::parse("classic");
  density::Follower follower;
  follower.setAfloat(rules.fleet);
  const GridPosition hit('E', 5);
  OpponentGrid grid(rules);
  for (const GridPosition cell : {hit, hit.moved(0, 1)}) grid.shotResult({cell, Shot::Impact::HIT});
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(follower.bestCell(hit, grid, grid.unknown()));
  }
}
BENCHMARK(BM_Follow);

/// Answering a shot and drawing the inferences from it, without any strategy.
void BM_AnswerAndInfer(benchmark::State& state, const char* rulesText) {
  const Rules rules = Rules::parse(rulesText);
  const std::vector<Fleet> fleets = manyFleets(rules);
  const Area board = rules.board();
  for (std::size_t game = 0; state.KeepRunningBatch(rules.cells()); ++game) {
    OwnGrid target(rules, fleets[game % fleets.size()]);
    OpponentGrid grid(rules);
    for (const GridPosition cell : board) grid.shotResult(target.takeBlow(cell));
    benchmark::DoNotOptimize(grid);
  }
}
BENCHMARK_CAPTURE(BM_AnswerAndInfer, open, "open");
BENCHMARK_CAPTURE(BM_AnswerAndInfer, german, "german");

}  // namespace
}  // namespace battleship
