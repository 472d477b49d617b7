#include "battleship/seat/controller.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/seat/local_game.h"
#include "battleship/table/narration.h"
#include "support/scratch_folder.h"

namespace battleship::seat {
namespace {

using table::damageText;
using table::Shooter;
using table::struckText;

constexpr std::chrono::hours kForEver{1};

/// Ann at the keyboard. Bob is there too, or is a bot whose moves the test makes.
class SeatTest : public testing::Test {
 protected:
  void start(const char* rules, const char* bot, Options options = {}) {
    game = std::make_unique<LocalGame>(
        folder.path() / "game.jsonl",
        LogHeader{.kind = *bot == 0 ? MatchKind::HotSeat : MatchKind::Computer,
                  .rules = Rules::parse(rules),
                  .players = {{"Ann"}, {"Bob", bot}}});
    seat = std::make_unique<Controller>(*game, std::move(options));
    catchUp();
  }
  void startAgainstBot(const char* rules) {
    start(rules, "dfs");
    game->send(Side::B, table::Place{parseFleetLine("D1-D3 B3-B4")});
    place("A1-A3 C1-C2");
  }
  void catchUp() {
    do seat->refresh();
    while (seat->playPrepared());
  }
  void place(const char* ships) {
    seat->draft().add(parseFleetLine(ships));
    seat->placeDraft();
    catchUp();
  }
  void aim(const char* cells) {
    seat->aim(parseCells(cells));
    catchUp();
  }
  void botFires(const char* cells) {
    game->send(Side::B, table::Fire{parseCells(cells)});
    catchUp();
  }
  [[nodiscard]] const View& view() const { return seat->view(); }

  static constexpr const char* kSmall = "classic,rows=4,columns=4,fleet=3+2";
  static constexpr const char* kSalvo = "classic,rows=4,columns=4,fleet=3+2,turns=salvo";
  test::ScratchFolder folder;
  std::unique_ptr<LocalGame> game;
  std::unique_ptr<Controller> seat;
};

TEST_F(SeatTest, TheCoverHidesBothFleetsAndRefusesMoves) {
  start(kSmall, "");
  EXPECT_FALSE(seat->isCovered());
  place("A1-A3 C1-C2");
  ASSERT_TRUE(seat->isCovered());
  EXPECT_TRUE(seat->draft().ships().empty());
  seat->uncover();
  place("D1-D3 B3-B4");
  for (const Side side : kSides) {
    EXPECT_EQ(seat->side(), side);
    EXPECT_FALSE(view().fleets.a || view().fleets.b);
    EXPECT_THROW(aim("A4"), InputError);
    EXPECT_FALSE(seat->hint(kForEver));
    seat->uncover();
    EXPECT_TRUE(view().fleets[side] && !view().fleets[other(side)]);
    aim("A4");
  }
  Controller resumed(*game, {});
  resumed.refresh();
  EXPECT_TRUE(resumed.isCovered());
}

TEST_F(SeatTest, ASalvoIsFiredWhenItIsWholeAndARefusalChangesNothing) {
  startAgainstBot(kSalvo);
  EXPECT_THROW(aim("A1 A2 A3"), InputError);
  EXPECT_THROW(aim("A1 Z9"), InputError);
  EXPECT_THROW(aim("A1 A1"), InputError);
  EXPECT_THROW(seat->undoAim(), InputError);
  aim("C4");
  seat->toggleAim(GridPosition("C4"));
  aim("A1");
  EXPECT_EQ(view().match.moves(), 0);
  aim("D2");
  botFires("C1 C2");
  EXPECT_EQ(latestTurns(view(), 2, ShipNames::Classic),
            (std::vector<std::string>{"You fire 2 shots: hit at D2; miss at A1.",
                                      "Bob fires 2 shots: sank the Destroyer at C2; hit at C1."}));
}

TEST_F(SeatTest, CellsAimedAtOutOfTurnAreFiredInTurn) {
  startAgainstBot(kSmall);
  aim("A1");
  aim("A2 A3");
  EXPECT_EQ(view().match.shotsBy(Side::A), 1);
  botFires("D4");
  EXPECT_EQ(latestTurns(view(), 1, ShipNames::Classic).front(), "You fire at A2: miss.");
  EXPECT_EQ(seat->aimed().size(), 1U);
}

TEST_F(SeatTest, AHintIsLoggedOnceAndOnlyForItsTurn) {
  startAgainstBot(kSmall);
  EXPECT_TRUE(seat->hint(kForEver));
  EXPECT_TRUE(seat->hint(kForEver));
  aim("D2");
  EXPECT_FALSE(seat->hint(kForEver));
  EXPECT_EQ(game->view(Side::A).hintsUsed.a, 1);
  botFires("D4");
  const GridPosition best = seat->hint(kForEver).value().cells.front();
  EXPECT_TRUE(parseCells("D1 D3 C2").contains(best));
  EXPECT_EQ(game->view(Side::A).hintsUsed.a, 2);
}

TEST_F(SeatTest, TheGivenFleetIsForTheFirstPersonAndRoundOnly) {
  start(kSmall, "", {.fleet = [](const Rules&) { return parseFleetLine("A1-A3 C1-C2"); }});
  EXPECT_EQ(view().hasPlaced, (PerSide<bool>{true, false}));
  seat->uncover();
  seat->resign();
  catchUp();
  EXPECT_EQ(statusText(view()), "Ann wins: Bob resigned.");
  ASSERT_TRUE(seat->mayRematch());
  seat->offerRematch();
  catchUp();
  EXPECT_TRUE(seat->isCovered());
  seat->uncover();
  catchUp();
  EXPECT_TRUE(seat->mustPlace());
  EXPECT_EQ(scoreText(view()), "Ann 1, Bob 0");
}

TEST_F(SeatTest, AGivenFleetThatFailsIsAskedFor) {
  const table::FleetSource broken = [](const Rules&) -> Fleet { throw InputError("no such file"); };
  EXPECT_EQ(refusalOf([&] { start(kSmall, "dfs", {.fleet = broken}); }), "No such file.");
  catchUp();
  EXPECT_TRUE(seat->mustPlace());
}

TEST_F(SeatTest, TheSameFleetIsEachPersonsOwn) {
  start(kSmall, "");
  EXPECT_THROW(seat->draft().repeatLast(), InputError);
  const PerSide<const char*> fleets{"A1-A3 C1-C2", "D1-D3 B3-B4"};
  for (const Side side : kSides) {
    place(fleets[side]);
    seat->uncover();
  }
  seat->resign();
  catchUp();
  seat->offerRematch();
  catchUp();
  for (const Side side : kSides) {
    seat->uncover();
    seat->draft().repeatLast();
    EXPECT_EQ(toString(seat->draft().ships()), fleets[side]);
    seat->placeDraft();
    catchUp();
  }
}

TEST_F(SeatTest, TheAlertComesOnceForEachHandOver) {
  startAgainstBot("classic,rows=4,columns=4,fleet=3+2,turns=again");
  EXPECT_TRUE(seat->takeTurnAlert());
  aim("D1");
  EXPECT_TRUE(seat->mustFire());
  EXPECT_FALSE(seat->takeTurnAlert());
  aim("A1");
  EXPECT_FALSE(seat->takeTurnAlert());
  botFires("D4");
  EXPECT_TRUE(seat->takeTurnAlert());
  EXPECT_FALSE(seat->takeTurnAlert());
}

TEST_F(SeatTest, TheReviewWaitsForTheEndAndCanBeStopped) {
  const auto goOn = [](double /*share*/) { return true; };
  startAgainstBot(kSmall);
  aim("D2");
  botFires("D4");
  aim("A1");
  EXPECT_THROW((void)seat->review(goOn), InputError);
  EXPECT_THROW((void)seat->finishedMatch(), InputError);
  seat->resign();
  catchUp();
  EXPECT_TRUE(seat->review([](double /*share*/) { return false; }).empty());
  EXPECT_TRUE(seat->review(goOn).at(1).starts_with("Move 3: A1 "));
}

TEST_F(SeatTest, NamedHitsAreToldAndRemembered) {
  start("hasbro", "dfs");
  game->send(Side::B, table::Place{parseFleetLine("A1-A5 B1-B4 D1-D3 C1-C3 E1-E2")});
  place("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2");
  aim("D1");
  botFires("D1");
  EXPECT_EQ(latestTurns(view(), 2, ShipNames::Classic),
            (std::vector<std::string>{"You fire at D1: hit. You hit the Cruiser.",
                                      "Bob fires at D1: hit. That hit your Submarine."}));
  aim("D2");
  botFires("J1");
  EXPECT_EQ(damageText(view().match.gridOf(Side::A), ShipNames::Classic),
            "Damaged: Cruiser D1 D2.");
  aim("D3");
  EXPECT_EQ(latestTurns(view(), 1, ShipNames::Classic).front(),
            "You fire at D3: sunk 3. You sank the Cruiser.");
  EXPECT_EQ(damageText(view().match.gridOf(Side::A), ShipNames::Classic), "");
}

TEST(Narration, NamesNoShipThatTheAnswerLeavesOpen) {
  const Shot sunk{GridPosition("A1"), Shot::Impact::SUNKEN, 3};
  EXPECT_EQ(struckText(Rules::parse("classic"), sunk, Shooter::You, ShipNames::Classic), "");
  EXPECT_EQ(struckText(Rules::parse("german"), sunk, Shooter::Opponent, ShipNames::Classic),
            "That sank a Cruiser.");
}

TEST(Narration, SaysWhetherANetworkResultIsProved) {
  View view;
  view.control = {Control::Person, Control::Peer};
  view.end = End{{Side::A, Ending::Sunk}, FairPlay::Unchecked, "no fleet was revealed"};
  EXPECT_EQ(fairPlayLines(view).front(), "The result is unproved. No fleet was revealed.");
  view.end = End{{Side::A, Ending::Cheat}, FairPlay::Violated, "B7 was a hit"};
  EXPECT_EQ(fairPlayLines(view).front(), "Fair play was violated. B7 was a hit.");
}

}  // namespace
}  // namespace battleship::seat
