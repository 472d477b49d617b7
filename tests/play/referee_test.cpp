#include "battleship/play/referee.h"

#include <gtest/gtest.h>

#include <vector>

#include "battleship/play/strategy_player.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Plays the turns that it is given, crashes when they run out, and notes what it is told.
struct Scripted final : Player {
  Scripted(std::string ships, std::vector<std::string> calls)
      : fleet(std::move(ships)), turns(std::move(calls)) {}

  void newGame(const Rules& /*rules*/, std::uint64_t seed) override {
    heard = std::to_string(seed);
  }
  Fleet placeFleet() override { return parseFleetLine(fleet); }
  Salvo callShots(const OpponentGrid& /*grid*/, int /*count*/) override {
    if (turn == turns.size()) throw PlayerFault(Ending::Crash, "out of script");
    Salvo cells;
    for (const auto word : kit::splitWords(turns[turn++])) cells.add(GridPosition(word));
    return cells;
  }
  void shotAnswered(const Shot& shot) override { heard += ", " + toString(shot); }
  void shotTaken(const Shot& shot) override {
    heard += ", took " + toString(shot);
    if (failsWhenHit && shot.isHit()) throw PlayerFault(Ending::Timeout, "late");
  }
  void gameOver(bool won, const Fleet& opponent) override {
    heard += (won ? ", beat " : ", lost to ") + toString(opponent);
  }

  std::string fleet;
  std::vector<std::string> turns;
  std::size_t turn = 0;
  std::string heard;
  bool failsWhenHit = false;
};

RefereedGame play(Scripted& a, Scripted& b, const std::string& keys = "") {
  return refereeGame(Rules::parse("classic,rows=3,columns=3,fleet=2+1," + keys), {&a, &b}, {7, 8});
}

TEST(Referee, TellsEachPlayerItsOwnSideOfTheGame) {
  Scripted a("A1-A2 C3", {"B1", "B2", "C1"});
  Scripted b("B1-B2 C1", {"A1", "B3"});
  const RefereedGame game = play(a, b);
  EXPECT_EQ(game.outcome, (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(game.shots, (PerSide<int>{3, 2}));
  EXPECT_EQ(a.heard,
            "7, B1 hit, took A1 hit, B2 sunk 2, took B3 miss, C1 sunk 1, beat B1-B2 C1-C1");
  EXPECT_EQ(b.heard,
            "8, took B1 hit, A1 hit, took B2 sunk 2, B3 miss, took C1 sunk 1, lost to A1-A2 C3-C3");
}

TEST(Referee, AWinningSalvoIsAnsweredOnlyUpToTheWin) {
  Scripted a("A1-A2 C3", {"B1 B2", "C1 A3"});
  Scripted b("B1-B2 C1", {"B3"});
  const RefereedGame game = play(a, b, "turns=salvo");
  EXPECT_EQ(game.outcome, (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(game.shots, (PerSide<int>{3, 1}));
  EXPECT_EQ(game.calls.a.size(), 4U);
}

TEST(Referee, EachFaultForfeitsForItsOwnReason) {
  struct Case {
    std::string fleet;
    std::vector<std::string> turns;
    Ending reason;
    std::string fault;
  };
  for (const Case& wrong : std::vector<Case>{
           {"B1-B2 B2", {}, Ending::IllegalFleet, "B2-B2 overlaps B1-B2"},
           {"B1-B2 C1", {"D1"}, Ending::IllegalShot, "D1 is off the board (A1 to C3)"},
           {"B1-B2 C1", {"B3", "B3"}, Ending::IllegalShot, "B3 was shot before"},
           {"B1-B2 C1", {"B3 B2"}, Ending::IllegalShot, "this turn takes 1 shot, not 2"},
           {"B1-B2 C1", {}, Ending::Crash, "out of script"}}) {
    Scripted a("A1-A2 C3", {"A1", "A2", "A3"});
    Scripted b(wrong.fleet, wrong.turns);
    const RefereedGame game = play(a, b);
    EXPECT_EQ(game.outcome, (Outcome{Side::A, wrong.reason})) << wrong.fault;
    EXPECT_EQ(game.fault, wrong.fault);
    EXPECT_EQ(game.fleets.b.empty(), wrong.reason == Ending::IllegalFleet);
  }
}

TEST(Referee, AFaultOnTheOpponentsTurnIsStillOnesOwn) {
  Scripted a("A1-A2 C3", {"B1"});
  Scripted b("B1-B2 C1", {});
  b.failsWhenHit = true;
  EXPECT_EQ(play(a, b).outcome, (Outcome{Side::A, Ending::Timeout}));
}

TEST(Referee, TheWinnerHitEveryShipAndTheLoserDidNot) {
  StrategyPlayer a(Registry::builtIn(), "dfs");
  StrategyPlayer b(Registry::builtIn(), "parity");
  for (const char* text : {"open", "russian", "classic,turns=salvo,announce=plain"}) {
    for (std::uint64_t seed = 0; seed < 40; seed += 2) {
      const RefereedGame game = refereeGame(Rules::parse(text), {&a, &b}, {seed, seed + 1});
      for (const Side side : kSides) {
        Area shot;
        for (const GridPosition cell : game.calls[side]) shot.insert(cell);
        EXPECT_EQ(shot.includes(occupiedArea(game.fleets[other(side)])),
                  side == game.outcome.winner);
      }
    }
  }
}

}  // namespace
}  // namespace battleship
