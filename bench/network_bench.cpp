#include <benchmark/benchmark.h>
#include <malloc.h>
#include <unistd.h>

#include <filesystem>

#include "battleship/net/network_game.h"
#include "battleship/play/strategy_player.h"
#include "battleship/seat/autopilot.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

/// From listening to both proofs, with both logs written.
bool playOneMatch(const Rules& rules, const fs::path& folder, std::uint64_t seed) {
  const auto bot = [] {
    return table::BotSeat(std::make_unique<StrategyPlayer>(Registry::builtIn(), "density"));
  };
  const auto fingerprintOf = [](const seat::Game& game) {
    const auto isOver = [](const seat::View& view) { return view.phase == Phase::Over; };
    return game.waitUntil(game.home(), isOver).fingerprint;
  };

  net::NetworkGame host(
      {.player = {"host", "density", 2 * seed}, .address = "127.0.0.1", .port = 0, .rules = rules},
      folder / "host.jsonl");
  net::SessionOptions settings = host.options();
  settings.side = net::kGuest;
  ++settings.player.seed;
  net::NetworkGame guest(settings, folder / "guest.jsonl");
  const seat::Autopilot first(host, net::kHost, bot());
  const seat::Autopilot second(guest, net::kGuest, bot());
  const std::string fingerprint = fingerprintOf(host);
  return !fingerprint.empty() && fingerprintOf(guest) == fingerprint;
}

double openDescriptors() {
  return static_cast<double>(std::distance(fs::directory_iterator("/dev/fd"), {}));
}

double heapBytes() { return static_cast<double>(mallinfo2().uordblks); }

/// Plays 1,000 matches in a row, and reports what the last 990 left behind.
void loopbackMatch(benchmark::State& state, const char* rules) {
  const fs::path folder =
      fs::temp_directory_path() / ("battleship-bench-" + std::to_string(getpid()));
  std::uint64_t match = 0;
  double descriptors = 0;
  double heap = 0;
  while (state.KeepRunning()) {
    if (!playOneMatch(Rules::parse(rules), folder, ++match)) {
      state.SkipWithError("a match was not proved");
    }
    fs::remove_all(folder);
    if (match == 10) {
      descriptors = openDescriptors();
      heap = heapBytes();
    }
  }
  state.counters["descriptors_gained"] = openDescriptors() - descriptors;
  state.counters["heap_bytes_gained"] = heapBytes() - heap;
}

BENCHMARK_CAPTURE(loopbackMatch, german, "german")
    ->Iterations(1000)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loopbackMatch, classic, "classic")
    ->Iterations(1000)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace battleship
