#include "battleship/core/random.h"
#include "battleship/table/narration.h"
#include "fixture.h"

namespace battleship::table {
namespace {

TEST_F(TableTest, AViewHoldsOnlyTheViewersFleetUntilTheEnd) {
  const auto expectHidden = [&] {
    for (const Side side : kSides) {
      EXPECT_EQ(view(side).fleets[side].has_value(), view().hasPlaced[side]);
      EXPECT_FALSE(view(other(side)).fleets[side]);
      EXPECT_FALSE(view(std::nullopt).fleets[side]);
    }
  };
  plan.seats.b.reset();
  open();
  place(Side::A);
  expectHidden();
  table->join(person("Grace"), now);
  expectHidden();
  place(Side::B);
  fire(Side::A, "C2");
  expectHidden();
  EXPECT_THROW(std::ignore = table->peerRecord(), std::logic_error);
  send(Side::B, GiveUp{});
  for (const Side side : kSides) EXPECT_EQ(view(std::nullopt).fleets[side], fleets[side]);
}

TEST_F(TableTest, ChatIsForTheSeatsAndARetrySaysNothing) {
  open();
  send(Side::A, Say{" ahoy\x1b ", "1"});
  restart();
  send(Side::A, Say{"ahoy", "1"});
  ASSERT_EQ(view(Side::B).messages.size(), 1U);
  EXPECT_EQ(view(Side::B).messages.front().text, "ahoy?");
  EXPECT_TRUE(view(std::nullopt).messages.empty());
  EXPECT_CONTAINS(refusal(Side::A, Say{std::string(121, 'x')}), "at most 120");
  for (int line = 0; line < 20; ++line) send(Side::B, Say{"hi"});
  EXPECT_THROW(send(Side::B, Say{"hi"}), TooFast);
}

TEST_F(TableTest, ANoticeOfTheLinkGivesWayToTheNextAndToAShot) {
  begin();
  send(Side::B, Say{"hello"});
  table->notify(Message::Kind::Link, "lost");
  table->notify(Message::Kind::Link, "back");
  ASSERT_EQ(currentMessages(view()).size(), 2U);
  EXPECT_EQ(currentMessages(view()).back().text, "back");
  fire(Side::A, "A1");
  EXPECT_EQ(currentMessages(view()).back().text, "hello");
}

TEST_F(TableTest, ARematchNeedsBothKeepsTheScoreAndChangesWhoBegins) {
  begin();
  EXPECT_CONTAINS(refusal(Side::A, OfferRematch{}), "not over");
  send(Side::A, GiveUp{});
  send(Side::A, OfferRematch{});
  send(Side::A, OfferRematch{});
  EXPECT_EQ(view().round, 1);
  send(Side::B, OfferRematch{});
  for (const Side side : kSides) place(side);
  EXPECT_TRUE(view().mustFire(Side::B));
  EXPECT_EQ(logs.back().header().score, (PerSide<int>{0, 1}));
}

TEST_F(TableTest, SomeoneWhoIsDroppedLosesAndAnEveningHasNoRematch) {
  plan.evening = "evening";
  begin();
  table->drop(Side::B, Departure::Dropped, now);
  EXPECT_EQ(statusText(view(Side::B)), "You lose: you were dropped from the evening.");
  EXPECT_CONTAINS(refusal(Side::A, OfferRematch{}), "no rematch");
}

TEST_F(TableTest, ALogThatLacksWhatWasShownMakesTheRoundVoid) {
  open();
  const MatchRecord early = logs.back();
  for (const Side side : kSides) place(side);
  const std::uint64_t version = table->version();
  logs.back() = early;
  restart();
  EXPECT_TRUE(view().isVoid());
  EXPECT_GT(table->version(), version);
  EXPECT_CONTAINS(refusal(Side::A, Place{fleets.a}), "void");
  for (const Side side : kSides) send(side, OfferRematch{});
  EXPECT_EQ(view().phase, Phase::Placing);
  EXPECT_EQ(view().score, (PerSide<int>{0, 0}));
}

TEST_F(TableTest, TheClockStandsStillOverARestart) {
  plan.setup.turnSeconds = 10;
  begin();
  restart(4s);
  EXPECT_EQ(view().turnDeadline, now + 6s);
  restart(6s);
  EXPECT_EQ(view().turnDeadline, now + 3s) << "a page needs a moment to come back";
  now += 3s;
  EXPECT_CONTAINS(refusal(Side::A, Fire{{GridPosition("C2")}}), "over");
  EXPECT_EQ(view().end->outcome, (Outcome{Side::B, Ending::Timeout}));
}

TEST_F(TableTest, PlacingIsTimedOnceTheOtherSideWaits) {
  plan.setup.turnSeconds = 10;
  open();
  wait(1h);
  EXPECT_FALSE(view().turnDeadline);
  place(Side::A);
  EXPECT_EQ(view().turnDeadline, now + 60s);
  EXPECT_EQ(view().timedSide, Side::B);
  wait(60s);
  EXPECT_EQ(view().end->outcome, (Outcome{Side::A, Ending::Timeout}));
}

TEST_F(TableTest, AMatchIsClaimedAfterWaitingAMinuteForSomeoneWhoIsAway) {
  begin();
  wait(9s);
  EXPECT_FALSE(view().isAway.b);
  wait(5min);
  EXPECT_TRUE(view().isAway.b);
  EXPECT_CONTAINS(refusal(Side::A, Claim{}), "while it waits");
  fire(Side::A, "B1");
  EXPECT_EQ(view().claimTime, now + 60s);
  wait(59s);
  EXPECT_CONTAINS(refusal(Side::A, Claim{}), "1 s more");
  table->notePresent(Side::B, now);
  wait(59s);
  EXPECT_CONTAINS(refusal(Side::A, Claim{}), "1 s more");
  restart();
  EXPECT_FALSE(view().claimTime) << "nobody is away because the server was";
  wait(60s);
  send(Side::A, Claim{});
  EXPECT_EQ(view().end->outcome, (Outcome{Side::A, Ending::Timeout}));
  EXPECT_FALSE(view().isAway.b);
}

TEST_F(TableTest, ARestartAfterAnyCommandChangesNoViewAndTheVersionOnlyGrows) {
  plan.setup.hints = true;
  const auto summary = [&](Side side) {
    const View seen = view(side);
    return std::tuple(table->version(), seen.phase, seen.round, seen.score, seen.events.size(),
                      seen.fleets, seen.hintsUsed, seen.wantsRematch, seen.messages.size());
  };
  Random random(7);
  open();
  for (int step = 0; step < 600; ++step) {
    const Side side = sideOfSeat(random.below(2));
    const std::string cell{"ABC"[random.below(3)], "123"[random.below(3)]};
    const Fire shot{{GridPosition(cell)}};
    const std::array<Command, 7> commands{Place{fleets[side]}, shot,      shot,          shot,
                                          UseHint{},           Say{"hi"}, OfferRematch{}};
    const auto before = summary(side);
    try {
      send(side, commands[random.below(commands.size())]);
    } catch (const IllegalMove&) {
      ASSERT_EQ(summary(side), before);
    }
    const auto after = summary(side);
    ASSERT_TRUE(after == before || table->version() > std::get<0>(before));
    ASSERT_GE(table->version(), std::get<0>(before));
    restart();
    ASSERT_EQ(summary(side), after);
  }
  EXPECT_GT(view().round, 3);
}

}  // namespace
}  // namespace battleship::table
