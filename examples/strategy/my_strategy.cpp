// Adds a strategy, and runs a tournament against the built-in ones: my_strategy [GAMES]

#include <battleship/tournament/tournament.h>

#include <iostream>

using namespace battleship;

/// Fires next to a hit if it can, and otherwise where there is the most open sea around.
class OpenSea final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    const Area unknown = grid.unknown();
    const Area hits = grid.openHits();
    GridPosition best;
    double bestScore = -1;
    for (const GridPosition cell : grid.unshot() - called) {
      double score = random.unit();
      for (const int step : {-2, -1, 1, 2}) {
        for (const GridPosition near : {cell.moved(step, 0), cell.moved(0, step)}) {
          if (!grid.rules().contains(near) || !unknown.contains(cell)) continue;
          score += hits.contains(near) ? 100 / (step * step * 2.0) : unknown.contains(near);
        }
      }
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
    return best;
  }
};

int main(int argc, char** argv) try {
  Registry registry = Registry::builtIn();
  registry.addStrategy({"open-sea", "fires where there is room",
                        [](const Rules&) { return std::make_unique<OpenSea>(); }});

  const TournamentSettings settings{.players = {"open-sea", "random", "dfs", "parity", "density"},
                                    .rules = Rules::parse("classic"),
                                    .games = argc > 1 ? std::stoull(argv[1]) : 1000};
  std::cout << toString(runTournament(registry, settings));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
