#include "battleship/strategies/adaptive/baseline.h"

#include <algorithm>
#include <cmath>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship::adaptive {

Baseline::Baseline(Rules rules) {
  constexpr int kGames = 128;
  rules.turns = Turns::Alternate;
  const auto placer = makeUniformPlacer(rules);
  const auto shooter = makeDensityStrategy(rules);
  Random random(0);
  double squares = 0;
  for (int game = 0; game < kGames; ++game) {
    ShootOut trial(rules, placer->place(random));
    trial.playOut(*shooter, random);
    const auto shots = trial.grid().shots();
    games.emplace_back(shots.begin(), shots.end());
    mean += static_cast<double>(shots.size()) / kGames;
    squares += static_cast<double>(shots.size() * shots.size()) / kGames;
  }
  // On a full board every game is equally long.
  deviation = std::sqrt(std::max(squares - mean * mean, 1.0));
}

}  // namespace battleship::adaptive
