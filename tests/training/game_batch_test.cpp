#include "battleship/training/game_batch.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/simulation.h"
#include "support/errors.h"
#include "training/games.h"

namespace battleship::test {
namespace {

using training::GameBatch;

constexpr std::int64_t kNoLimit = INT64_MAX;

GameBatch batchOf(const Rules& rules, std::size_t games, std::int64_t maxSteps = kNoLimit) {
  return {rules, makeUniformPlacer(rules), games, maxSteps};
}

Seen shownBy(const GameBatch& batch, std::size_t game) {
  const auto cells = static_cast<std::size_t>(batch.rules().cells());
  const auto lengths = batch.afloat().size() / batch.size();
  std::vector<std::int8_t> boards(batch.size() * cells);
  const auto unshot = std::make_unique<bool[]>(boards.size());
  batch.writeBoards(boards, {unshot.get(), boards.size()});
  for (std::size_t cell = 0; cell < boards.size(); ++cell) {
    if (unshot[cell] != (boards[cell] == 0)) ADD_FAILURE() << "the mask is wrong at " << cell;
  }
  const auto board = std::span(boards).subspan(game * cells, cells);
  const auto afloat = batch.afloat().subspan(game * lengths, lengths);
  return {{board.begin(), board.end()}, {afloat.begin(), afloat.end()}};
}

void fire(GameBatch& batch, std::int64_t action) { batch.step({&action, 1}, false); }

/// Keeps what the referee shows it before each of its shots.
class Witness final : public Player {
 public:
  explicit Witness(const char* strategy) : player_(Registry::builtIn(), strategy) {}

  void newGame(const Rules& rules, std::uint64_t seed) override {
    shown.clear();
    player_.newGame(rules, seed);
  }
  Fleet placeFleet() override { return player_.placeFleet(); }
  Salvo callShots(const OpponentGrid& grid, int count) override {
    shown.push_back(seenIn(grid));
    return player_.callShots(grid, count);
  }

  std::vector<Seen> shown;

 private:
  StrategyPlayer player_;
};

TEST(GameBatch, ShowsWhatTheRefereeShowsInTheSameGames) {
  int laterWrecks = 0;
  for (const char* text :
       {"classic", "german", "hasbro", "open", "sploosh", "russian,touch=corners",
        "open,rows=7,columns=6,announce=plain", "open,rows=6,columns=7",
        "classic,rows=4,columns=9,fleet=8+6+3+2+1,announce=plain"}) {
    const Rules rules = Rules::parse(text);
    GameBatch batch = batchOf(rules, 1);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      Witness witness(seed % 3 == 0 ? "dfs" : "random");
      StrategyPlayer other(Registry::builtIn(), "random");
      const RefereedGame game = refereeGame(rules, {&witness, &other}, {seed, seed + 1000});
      batch.reset(0, game.fleets.b);
      for (std::size_t shot = 0; shot < witness.shown.size(); ++shot) {
        const Seen before = shownBy(batch, 0);
        ASSERT_EQ(before, witness.shown[shot]) << text << ", seed " << seed << ", shot " << shot;
        ASSERT_TRUE(batch.isPlaying(0));
        const std::size_t action = rules.indexOf(game.calls.a[shot]);
        fire(batch, static_cast<std::int64_t>(action));
        const Seen after = shownBy(batch, 0);
        laterWrecks += after.board[action] == 1 &&
                       std::ranges::count(after.board, 3) > std::ranges::count(before.board, 3);
      }
      EXPECT_EQ(batch.terminated()[0] == 1, game.outcome.winner == Side::A);
    }
  }
  EXPECT_GT(laterWrecks, 20) << "misses must have settled some sinkings";
}

TEST(GameBatch, ManyGamesWithRepeatsAndRestartsMatchPlainGrids) {
  const Rules rules = Rules::parse("classic,rows=4,columns=5,fleet=3+3+2+2+1,announce=plain");
  constexpr std::size_t kGames = 7;
  constexpr int kMaxSteps = 60;
  struct Plain {
    OwnGrid target;
    OpponentGrid grid;
    int steps = 0;
  };
  const auto placer = makeUniformPlacer(rules);
  GameBatch batch = batchOf(rules, kGames, kMaxSteps);
  std::vector<std::optional<Plain>> plain(kGames);
  std::vector<std::int64_t> played(kGames);
  for (std::size_t game = 0; game < kGames; ++game) batch.seed(game, {game, 0});
  Random random(1);
  for (int step = 0; step < 1500; ++step) {
    std::vector<std::int64_t> actions(kGames);
    for (std::int64_t& action : actions) action = random.below(rules.cells());
    batch.step(actions, true);
    for (std::size_t game = 0; game < kGames; ++game) {
      const bool restarts = !plain[game];
      Plain& own =
          restarts
              ? plain[game].emplace(Plain{{rules, numberedFleet(*placer, game, played[game]++)},
                                          OpponentGrid(rules)})
              : *plain[game];
      const GridPosition cell = rules.cellAt(static_cast<int>(actions[game]));
      if (!restarts && !own.grid.isShot(cell)) own.grid.shotResult(own.target.takeBlow(cell));
      own.steps += restarts ? 0 : 1;
      ASSERT_EQ(shownBy(batch, game), seenIn(own.grid)) << step;
      ASSERT_EQ(batch.rewards()[game], restarts ? 0 : -1);
      ASSERT_EQ(batch.terminated()[game], own.target.shipsAfloat() == 0);
      ASSERT_EQ(batch.truncated()[game], own.steps == kMaxSteps);
      if (!batch.isPlaying(game)) plain[game].reset();
    }
  }
  EXPECT_GT(played[0], 20);
}

TEST(GameBatch, ASavedGameGoesOnAsTheFirstDoes) {
  const Rules rules = Rules::parse("open,rows=7,columns=6,announce=plain");
  Random random(2);
  GameBatch first = batchOf(rules, 1, 150);
  GameBatch copy = batchOf(rules, 1, 150);
  for (int step = 0; step < 3000; ++step) {
    if (step % 7 == 0) copy.restore(0, first.save(0));
    const std::int64_t action = random.below(rules.cells());
    first.step({&action, 1}, true);
    copy.step({&action, 1}, true);
    ASSERT_EQ(shownBy(copy, 0), shownBy(first, 0)) << step;
    ASSERT_EQ(copy.terminated()[0], first.terminated()[0]);
    ASSERT_EQ(copy.truncated()[0], first.truncated()[0]);
  }
}

TEST(GameBatch, TheLargestFleetOnTheLargestBoardSinks) {
  Rules rules = Rules::parse("classic,rows=26,columns=26,fleet=8");
  Fleet fleet{Ship(GridPosition("A1"), Direction::Across, 8)};
  for (int row = 1; row < kMaxShips; ++row) {
    rules.fleet.add(8);
    fleet.add(Ship(GridPosition::at(row, 18), Direction::Across, 8));
  }
  GameBatch batch(rules, training::placerOf({fleet}), 1, kNoLimit);
  batch.reset(0);
  for (int action = 0; action < kMaxCells; ++action) {
    ASSERT_TRUE(batch.isPlaying(0));
    fire(batch, action);
  }
  EXPECT_EQ(batch.terminated()[0], 1);
  EXPECT_EQ(std::ranges::count(shownBy(batch, 0).board, 3), 26 * 8);
}

TEST(GameBatch, RefusesWithTheCauseAndChangesNothing) {
  const Rules rules = Rules::parse("classic");
  GameBatch batch = batchOf(rules, 2);
  batch.reset(0);
  batch.reset(1);
  for (const std::int64_t off : {std::int64_t{-1}, std::int64_t{100}, std::int64_t{65'536}}) {
    const std::vector<std::int64_t> actions{0, off};
    EXPECT_CONTAINS(messageOf<InputError>([&] { batch.step(actions, true); }),
                    ", at index 1, is off the board");
  }
  EXPECT_EQ(shownBy(batch, 0), seenIn(OpponentGrid(rules)));
  EXPECT_CONTAINS(messageOf<InputError>([&] { fire(batch, 0); }), "1 actions for 2 games");
  EXPECT_CONTAINS(messageOf<InputError>([&] { batchOf(rules, 0); }), "1 to 131072 games");
  EXPECT_CONTAINS(messageOf<InputError>([] { batchOf(Rules::parse("salvo"), 1); }), "one shot");
  EXPECT_EQ(batchOf(Rules::parse("salvo,salvo=1"), 1).size(), 1);
}

}  // namespace
}  // namespace battleship::test
