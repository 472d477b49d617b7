#include "battleship/table/bot_seat.h"

#include "fixture.h"

namespace battleship::table {
namespace {

/// Always fires at one cell, and writes down what it is told.
class Recorder final : public Player {
 public:
  explicit Recorder(std::string& heard) : heard_(heard) {}

  void newGame(const Rules& /*rules*/, std::uint64_t /*seed*/) override { heard_ += "new;"; }
  Fleet placeFleet() override { return parseFleetLine("C2-C3"); }
  Salvo callShots(const OpponentGrid& /*grid*/, int /*count*/) override {
    return {GridPosition("B2")};
  }
  void shotAnswered(const Shot& shot) override { heard_ += "fired " + toString(shot) + ';'; }
  void shotTaken(const Shot& shot) override { heard_ += "took " + toString(shot) + ';'; }
  void gameOver(bool won, const Fleet& opponent) override {
    heard_ += (won ? "won " : "lost ") + toString(opponent) + ';';
  }

 private:
  std::string& heard_;
};

class BotSeatTest : public TableTest {
 protected:
  BotSeatTest() {
    plan.seats.b = Entrant{{"Bot", "recorder", 5}};
    open();
    letBotMove();
    place(Side::A);
  }
  std::string letBotMove() {
    EXPECT_TRUE(bot.hasWork(view(Side::B)));
    const auto [command, fault] = bot.think(view(Side::B));
    if (command) send(Side::B, *command);
    return fault;
  }

  std::string heard;
  BotSeat bot{std::make_unique<Recorder>(heard)};
};

TEST_F(BotSeatTest, HearsTheEndOfAMatchThoughTheRematchBeganFirst) {
  EXPECT_FALSE(bot.hasWork(view(Side::B)));
  fire(Side::A, "C2");
  letBotMove();
  send(Side::A, GiveUp{});
  send(Side::A, OfferRematch{});
  letBotMove();
  EXPECT_EQ(heard, "new;took C2 hit;fired B2 miss;won A1-A2;new;");
}

TEST_F(BotSeatTest, ForfeitsOneRoundForAnIllegalShot) {
  fire(Side::A, "A1");
  letBotMove();
  fire(Side::A, "A2");
  EXPECT_CONTAINS(letBotMove(), "B2 was shot before");
  EXPECT_EQ(view().end->outcome, (Outcome{Side::A, Ending::IllegalShot}));
  EXPECT_FALSE(bot.hasWork(view(Side::B)));
  send(Side::A, OfferRematch{});
  EXPECT_EQ(letBotMove(), "");
  EXPECT_TRUE(view().hasPlaced.b);
}

TEST_F(BotSeatTest, OnlyTheBotSeesItsSeedAndEachRoundHasItsOwn) {
  const std::uint64_t first = view(Side::B).botSeed;
  EXPECT_EQ(first, logs.back().header().players.b.seed);
  send(Side::A, GiveUp{});
  send(Side::A, OfferRematch{});
  EXPECT_NE(view(Side::B).botSeed, first);
  EXPECT_EQ(view(Side::A).botSeed + view(std::nullopt).botSeed, 0U);
}

}  // namespace
}  // namespace battleship::table
