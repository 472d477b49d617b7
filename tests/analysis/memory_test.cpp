#include "battleship/analysis/memory.h"

#include <gtest/gtest.h>

#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"

namespace battleship {
namespace {

/// A library user's strategy: it fires in reading order, and keeps what it is told.
class Diarist final : public Strategy {
 public:
  explicit Diarist(std::vector<PastGame>& games) : games_(games) {}
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                          Random& /*random*/) override {
    return *(grid.unshot() - called).begin();
  }
  void learn(const PastGame& game) override { games_.push_back(game); }

 private:
  std::vector<PastGame>& games_;
};

TEST(Learning, ALibraryUsersStrategyIsToldEachGame) {
  const Rules rules = Rules::parse("classic");
  std::vector<PastGame> games;
  Registry registry = Registry::builtIn();
  registry.addStrategy(
      {"diarist", "", [&](const Rules&) { return std::make_unique<Diarist>(games); }, true});
  StrategyPlayer own(registry, "diarist");
  StrategyPlayer opponent(registry, "density");
  for (const std::uint64_t seed : {1U, 2U}) {
    const RefereedGame game = refereeGame(rules, {&own, &opponent}, {seed, 9});
    ASSERT_EQ(games.size(), seed);
    EXPECT_EQ(games.back().won, game.outcome.winner == Side::A);
    EXPECT_EQ(games.back().ownFleet, game.fleets.a);
    EXPECT_EQ(games.back().opponentFleet, game.fleets.b);
    EXPECT_EQ(std::ssize(games.back().fired), game.shots.a);
    EXPECT_EQ(std::ssize(games.back().taken), game.shots.b);
  }
}

}  // namespace
}  // namespace battleship
