#include "battleship/seat/local_game.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"
#include "battleship/record/verify.h"
#include "battleship/seat/autopilot.h"
#include "support/errors.h"
#include "support/scratch_folder.h"

namespace battleship {
namespace {

class LocalGameTest : public testing::Test {
 protected:
  test::ScratchFolder folder;
  std::filesystem::path log = folder.path() / "game.jsonl";
  LogHeader header{.kind = MatchKind::HotSeat,
                   .rules = Rules::parse("classic,rows=2,columns=3,fleet=2"),
                   .players = {{"Ada"}, {"Grace"}}};

  static void placeBoth(Game& game) {
    for (const Side side : kSides) game.place(side, parseFleetLine("A1-A2"));
  }
  static void fire(Game& game, Side side, const char* cell) {
    game.fire(side, {GridPosition(cell)});
  }
};

/// Fires at one cell for ever.
class Stubborn final : public Player {
 public:
  void newGame(const Rules& /*rules*/, std::uint64_t /*seed*/) override {}
  Fleet placeFleet() override { return parseFleetLine("B1-B2"); }
  Salvo callShots(const OpponentGrid& /*grid*/, int /*count*/) override {
    return {GridPosition("A1")};
  }
};

TEST_F(LocalGameTest, NamesShipsInTheirOwnersOrderAfterResumingToo) {
  header.rules = Rules::parse("hasbro,rows=2,columns=3,fleet=2+2");
  {
    LocalGame game(log, header);
    for (const Side side : kSides) game.place(side, parseFleetLine("B1-B2 A1-A2"));
  }
  LocalGame game(log);
  fire(game, Side::A, "A1");
  EXPECT_EQ(toString(game.state().match.gridOf(Side::A).shots().back()), "A1 hit ship=2");
  EXPECT_TRUE(verify(readMatchLog(log)).verified());
}

TEST_F(LocalGameTest, GoesOnFromItsLogAndASlipCostsNoTurn) {
  {
    LocalGame game(log, header);
    EXPECT_THROW(game.place(Side::A, parseFleetLine("A1-A3")), IllegalMove);
    placeBoth(game);
    fire(game, Side::A, "A1");
    fire(game, Side::B, "B3");
  }
  LocalGame game(log);
  EXPECT_THROW(fire(game, Side::A, "A1"), IllegalMove);
  fire(game, Side::A, "A2");
  EXPECT_EQ(game.state().end->outcome, (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(verify(readMatchLog(log)).fairPlay, FairPlay::Proved);
  game.leave();
  EXPECT_CONTAINS(test::messageOf<InputError>([&] { LocalGame again(log); }), "finished");
}

TEST_F(LocalGameTest, ARematchNeedsBothAndKeepsTheScore) {
  LocalGame game(log, header);
  placeBoth(game);
  game.forfeit(Side::A, Ending::Resigned);
  game.offerRematch(Side::A);
  EXPECT_EQ(game.state().round, 1);
  game.offerRematch(Side::B);
  placeBoth(game);
  EXPECT_TRUE(game.state().mustFire(Side::B)) << "the other side begins";
  EXPECT_EQ(readMatchLog(folder.path() / "game-2.jsonl").record.header().score,
            (PerSide<int>{0, 1}));
}

TEST_F(LocalGameTest, ABotThatRepeatsAShotForfeits) {
  header.rules = Rules::parse("classic,fleet=2");
  LocalGame game(log, header);
  const Autopilot bad(game, Side::A, std::make_unique<Stubborn>(), {});
  const Autopilot good(game, Side::B, std::make_unique<StrategyPlayer>(Registry::builtIn(), "dfs"),
                       {});
  const GameState state = game.waitUntil([](const GameState& now) { return now.end.has_value(); });
  EXPECT_EQ(state.end->outcome, (Outcome{Side::B, Ending::IllegalShot}));
  EXPECT_CONTAINS(state.messages.back().text, "A1 was shot before");
}

}  // namespace
}  // namespace battleship
