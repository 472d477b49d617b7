#include <gtest/gtest.h>

#include "battleship/core/random.h"
#include "battleship/tournament/scoreboard.h"

namespace battleship {
namespace {

/// How often the test, as a tournament runs it, passes a player who truly has this `lead`.
double passRate(const Sprt& sprt, double lead) {
  constexpr int kRuns = 4000;
  const Plan plan({.players = {"new", "old"}, .games = kMaxGamesPerPair, .sprt = sprt});
  const double share = kit::shareOfElo(lead);
  Random random(2);
  int passes = 0;
  for (int run = 0; run < kRuns; ++run) {
    Scoreboard scoreboard(plan);
    for (std::uint64_t game = 1; !scoreboard.isComplete(); ++game) {
      const Pairing players = plan.playersOf(game);
      const Side winner = (random.unit() < share) == (players.a == 0) ? Side::A : Side::B;
      scoreboard.add({{game, players, {winner, Ending::Sunk}, {}}, {}, {}});
    }
    passes += scoreboard.progress().sprt->verdict == SprtState::Verdict::H1 ? 1 : 0;
  }
  std::cout << "passes at a lead of " << lead << ": " << double(passes) / kRuns << '\n';
  return double(passes) / kRuns;
}

// Wald's bounds are a little cautious, since the last games overshoot them.
TEST(Sprt, ErrsAsOftenAsItStates) {
  EXPECT_NEAR(passRate({0, 40, 0.05, 0.05}, 0), 0.047, 0.01);
  EXPECT_NEAR(1 - passRate({0, 40, 0.05, 0.05}, 40), 0.047, 0.01);
  EXPECT_NEAR(passRate({-20, 30, 0.01, 0.2}, -20), 0.009, 0.005);
  EXPECT_NEAR(1 - passRate({-20, 30, 0.01, 0.2}, 30), 0.185, 0.02);
}

}  // namespace
}  // namespace battleship
