#include "battleship/seat/local_game.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"
#include "battleship/record/verify.h"
#include "battleship/seat/autopilot.h"
#include "support/errors.h"
#include "support/scratch_folder.h"

namespace battleship::seat {
namespace {

class LocalGameTest : public testing::Test {
 protected:
  test::ScratchFolder folder;
  std::filesystem::path log = folder.path() / "game.jsonl";
  LogHeader header{.kind = MatchKind::HotSeat,
                   .rules = Rules::parse("classic,rows=2,columns=3,fleet=2"),
                   .players = {{"Ada"}, {"Grace"}}};

  static void placeBoth(Game& game) {
    for (const Side side : kSides) game.send(side, table::Place{parseFleetLine("A1-A2")});
  }
  static void fire(Game& game, Side side, const char* cell) {
    game.send(side, table::Fire{{GridPosition(cell)}});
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
    for (const Side side : kSides) game.send(side, table::Place{parseFleetLine("B1-B2 A1-A2")});
  }
  LocalGame game(log, readUnfinishedMatch(log));
  fire(game, Side::A, "A1");
  EXPECT_EQ(toString(game.view(Side::A).match.gridOf(Side::A).shots().back()), "A1 hit ship=2");
  EXPECT_TRUE(verify(readMatchLog(log)).verified());
}

TEST_F(LocalGameTest, GoesOnFromItsLogAndASlipCostsNoTurn) {
  {
    LocalGame game(log, header);
    EXPECT_THROW(game.send(Side::A, table::Place{parseFleetLine("A1-A3")}), IllegalMove);
    placeBoth(game);
    fire(game, Side::A, "A1");
    fire(game, Side::B, "B3");
  }
  LocalGame game(log, readUnfinishedMatch(log));
  EXPECT_THROW(fire(game, Side::A, "A1"), IllegalMove);
  fire(game, Side::A, "A2");
  EXPECT_EQ(game.view(Side::A).end->outcome, (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(verify(readMatchLog(log)).fairPlay, FairPlay::Proved);
  game.leave();
  EXPECT_CONTAINS(test::messageOf<InputError>([&] { std::ignore = readUnfinishedMatch(log); }),
                  "finished");
}

TEST_F(LocalGameTest, ARematchNeedsBothAndKeepsTheScore) {
  LocalGame game(log, header);
  placeBoth(game);
  game.send(Side::A, table::GiveUp{});
  game.send(Side::A, table::OfferRematch{});
  EXPECT_EQ(game.view(Side::A).round, 1);
  game.send(Side::B, table::OfferRematch{});
  placeBoth(game);
  EXPECT_TRUE(game.view(Side::A).mustFire(Side::B)) << "the other side begins";
  EXPECT_EQ(readMatchLog(folder.path() / "game-2.jsonl").record.header().score,
            (PerSide<int>{0, 1}));
}

TEST_F(LocalGameTest, ABotThatRepeatsAShotForfeits) {
  header.rules = Rules::parse("classic,fleet=2");
  LocalGame game(log, header);
  const Autopilot bad(game, Side::A, table::BotSeat(std::make_unique<Stubborn>()));
  const Autopilot good(
      game, Side::B, table::BotSeat(std::make_unique<StrategyPlayer>(Registry::builtIn(), "dfs")));
  const View state = game.waitUntil(Side::A, [](const View& now) { return now.end.has_value(); });
  EXPECT_EQ(state.end->outcome, (Outcome{Side::B, Ending::IllegalShot}));
  EXPECT_CONTAINS(state.messages.back().text, "A1 was shot before");
}

}  // namespace
}  // namespace battleship::seat
