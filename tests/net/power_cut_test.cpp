#include <gtest/gtest.h>

#include "net/expectations.h"

namespace battleship::test {
namespace {

/// `victim` loses power at each of its writes, syncs and sends in turn. What it has sent arrives.
void cutPowerAtEveryStep(Side victim, bool takesTheOtherToo, bool withGunners = false) {
  int steps = 0;
  for (; !testing::Test::HasFailure(); ++steps) {
    SCOPED_TRACE(steps);
    MemoryTable table(kTiny);
    for (const Side side : kSides) {
      if (withGunners) table.peer(side).seatGunner(table.now);
    }
    table.peer(victim).stepsUntilPowerCut = steps;
    try {
      table.finish();
      break;
    } catch (const PowerCut&) {
      MemoryPeer& survivor = table.peer(other(victim));
      survivor.session->received(*table.link, table.peer(victim).sent[*table.link], table.now);
      survivor.move(table.now);
      table.peer(victim).recoverFromPowerCut(table.now);
      if (takesTheOtherToo) survivor.recoverFromPowerCut(table.now);
      table.cut();
      // A guest whose host never answered has no match, and joins again.
      if (table.guest.session->isClosed() && table.host.logs.empty()) table.guest.startAnew();
    }
    ASSERT_TRUE(table.finish());
    expectProvedOnBothSides(table);
  }
  EXPECT_GT(steps, 30) << "the shortest match has that many";
}

TEST(PowerCut, OnOneSideAtEveryStep) {
  for (const Side victim : kSides) cutPowerAtEveryStep(victim, false);
}

TEST(PowerCut, OnBothSidesAtEveryStep) {
  for (const Side first : kSides) cutPowerAtEveryStep(first, true);
}

TEST(PowerCut, AtEveryStepOfBotsThatFireAtOnce) {
  for (const Side first : kSides) cutPowerAtEveryStep(first, true, true);
}

TEST(PowerCut, OneSyncCoversAnAnswerAndAnInstantShot) {
  MemoryTable slow("classic");
  MemoryTable instant("classic");
  for (const Side side : kSides) instant.peer(side).seatGunner(instant.now);
  ASSERT_TRUE(slow.finish());
  ASSERT_TRUE(instant.finish());
  expectProvedOnBothSides(instant);
  // The rest are for the commitments and the proofs.
  constexpr int kMostOtherSyncs = 10;
  EXPECT_GE(slow.host.syncs, slow.host.view().match.moves());
  EXPECT_LE(instant.host.syncs, instant.host.view().match.moves() / 2 + kMostOtherSyncs);
}

TEST(PowerCut, KeepsAnInstantShotThatWasFiredWhileTheLinkWasDown) {
  MemoryTable table("classic");
  table.runUntil([&] { return table.host.view().mustFire(net::kHost); });
  table.cut();
  table.host.seatGunner(table.now);
  table.host.recoverFromPowerCut(table.now);
  EXPECT_TRUE(table.host.view().match.expected().is(Expected::Kind::Answer, net::kGuest));
}

TEST(PowerCut, KeepsAMoveThatWasMadeWhileTheLinkWasDown) {
  MemoryTable table("classic");
  ASSERT_TRUE(table.runToMove(4));
  table.runUntil([&] { return table.host.view().mustFire(net::kHost); });
  table.cut();
  ASSERT_TRUE(table.host.move(table.now));
  const std::string log = table.host.logs.back();
  table.host.recoverFromPowerCut(table.now);
  EXPECT_EQ(table.host.logs.back(), log);
}

TEST(PowerCut, KeepsAResignationThatWaitsForAnAnswer) {
  MemoryTable table("classic");
  table.runUntil([&] { return table.host.view().mustFire(net::kHost); });
  table.cut();
  ASSERT_TRUE(table.host.move(table.now));
  table.host.session->play(GiveUp{}, table.now);
  table.host.recoverFromPowerCut(table.now);
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
  EXPECT_EQ(table.guest.view().end->outcome, (Outcome{net::kGuest, Ending::Resigned}));
}

TEST(PowerCut, OneSyncCoversAllTheAnswersToASalvo) {
  MemoryTable table("salvo");
  table.runUntil(
      [&] { return table.guest.view().mustFire(net::kGuest) && table.guest.sent[1].empty(); });
  ASSERT_TRUE(table.guest.move(table.now));
  const int syncs = table.host.syncs;
  const int moves = table.host.view().match.moves();
  ASSERT_TRUE(table.runToMove(moves + 1));
  EXPECT_GT(table.host.view().match.moves(), moves + 1);
  EXPECT_EQ(table.host.syncs, syncs + 1);
}

}  // namespace
}  // namespace battleship::test
