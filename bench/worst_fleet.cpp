// Searches for the fixed fleet that a strategy with no memory takes longest to sink:
//   build/bench/worst_fleet STRATEGY RULES SEED [FLEET...]
// It prints the worst that it found, and each FLEET, with mean shots from games that took no part
// in the search.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "battleship/strategies/adaptive/spots.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/registry.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship {
namespace {

constexpr int kGenerations = 14;
constexpr std::size_t kChildren = 128;
constexpr std::size_t kParents = 8;
constexpr int kFinalGames = 1000;

struct Candidate {
  Fleet fleet;
  double games = 0;
  double shots = 0;
  double squares = 0;

  [[nodiscard]] double mean() const { return shots / games; }
};

/// Evolves fleets by moving one ship at a time. Each generation is cut down by successive halving.
class FleetSearch {
 public:
  FleetSearch(const Rules& rules, Strategy& strategy, std::uint64_t seed)
      : spots_(rules), strategy_(strategy), random_(seed) {}

  std::vector<Candidate> run() {
    const auto placer = makeAdaptivePlacer(spots_.rules());
    const auto uniform = makeUniformPlacer(spots_.rules());
    std::vector<Candidate> parents;
    for (int generation = 0; generation < kGenerations; ++generation) {
      std::vector<Candidate> children;
      for (std::size_t child = 0; child < kChildren; ++child) {
        children.push_back({parents.empty() ? (child % 2 == 0 ? placer : uniform)->place(random_)
                                            : withOneShipMoved(random_.pick(parents).fleet)});
      }
      for (int games = 2; children.size() > kParents; games *= 2)
        keepBest(children, games, children.size() / 2);
      parents.insert(parents.end(), children.begin(), children.end());
      keepBest(parents, 24, kParents);
    }
    keepBest(parents, 150, 3);
    return parents;
  }

  void play(Candidate& candidate, int games) {
    for (int game = 0; game < games; ++game) {
      const double shots = shotsToSink(spots_.rules(), candidate.fleet, strategy_, random_);
      candidate.shots += shots;
      candidate.squares += shots * shots;
    }
    candidate.games += games;
  }

 private:
  Fleet withOneShipMoved(Fleet fleet) {
    Ship& ship = fleet[random_.below(fleet.size())];
    ship = spots_[random_.pick(spots_.within(spots_.roomFor(ship, fleet), ship.length()))];
    return fleet;
  }

  void keepBest(std::vector<Candidate>& candidates, int games, std::size_t kept) {
    for (Candidate& candidate : candidates) play(candidate, games);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::mean);
    candidates.resize(std::min(kept, candidates.size()));
  }

  adaptive::Spots spots_;
  Strategy& strategy_;
  Random random_;
};

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3)
    throw std::runtime_error("usage: worst_fleet STRATEGY RULES SEED [FLEET...]");
  const Rules rules = Rules::parse(arguments[1]);
  const auto strategy = Registry::builtIn().strategy(arguments[0]).make(rules);
  std::vector<Fleet> fleets;
  for (const std::string& line : std::span(arguments).subspan(3)) {
    fleets.push_back(parseFleetLine(line));
    if (const auto why = whyIllegal(rules, fleets.back())) throw std::runtime_error(*why);
  }
  FleetSearch search(rules, *strategy, std::stoull(arguments[2]));
  for (const Candidate& found : search.run()) fleets.push_back(found.fleet);
  for (const Fleet& fleet : fleets) {
    Candidate fresh{fleet};
    search.play(fresh, kFinalGames);
    const double variance = fresh.squares / fresh.games - fresh.mean() * fresh.mean();
    fmt::print("{:.1f} ± {:.1f}  {}\n", fresh.mean(), std::sqrt(variance / fresh.games),
               toString(canonical(fleet)));
  }
}

}  // namespace
}  // namespace battleship

int main(int count, char** words) try {
  battleship::run({words + 1, words + count});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
