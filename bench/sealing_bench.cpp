#include <benchmark/benchmark.h>

#include "battleship/web/sealing/box.h"
#include "battleship/web/sealing/contents.h"

namespace battleship {
namespace {

const std::string kPageKey(web::kBoxKeyBytes, 'k');

void BM_SealSession(benchmark::State& state) {
  for ([[maybe_unused]] auto step : state) benchmark::DoNotOptimize(web::Box::agreeWith(kPageKey));
}
BENCHMARK(BM_SealSession)->Unit(benchmark::kMicrosecond);

/// Pads and seals an event of so many bytes, for one stream.
void BM_SealEvent(benchmark::State& state) {
  const auto size = static_cast<std::size_t>(state.range(0));
  std::string event;
  while (event.size() < size) event += R"({"by":0,"cell":"B7","answer":"miss","call":41},)";
  const web::Box box = web::Box::agreeWith(kPageKey).value();
  web::Nonce nonce{1, 0};
  for ([[maybe_unused]] auto step : state) {
    ++nonce.part;
    benchmark::DoNotOptimize(box.seal(nonce, web::padded(event)));
  }
}
BENCHMARK(BM_SealEvent)->Arg(2000)->Arg(6000)->Arg(60'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace battleship
