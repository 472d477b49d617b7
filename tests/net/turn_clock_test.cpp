#include <gtest/gtest.h>

#include "net/expectations.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;

net::SessionOptions hostWithClock() {
  net::SessionOptions options = settingsFor(net::kHost, "classic");
  options.turnClock = 30s;
  return options;
}

/// `mover` has used 20 s of its 30.
void thinkFor20Seconds(MemoryTable& table, Side mover) {
  MemoryPeer& peer = table.peer(mover);
  table.runToMove(4);
  peer.isThinking = true;
  table.runFor(20s);
  ASSERT_TRUE(peer.view().mustFire(mover));
}

net::Frame clockFrame(std::uint32_t milliseconds) {
  return net::PayloadWriter().integer(milliseconds, 4).frame(net::FrameType::Clock);
}

TEST(TurnClock, BothSidesShowOneClockAndRecordOneResultAfterARestart) {
  for (const Side mover : kSides) {
    for (const auto& [host, guest] :
         {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
      MemoryTable table(hostWithClock(), settingsFor(net::kGuest));
      thinkFor20Seconds(table, mover);
      table.cut();
      table.isPartitioned = true;
      table.runFor(40s);
      table.isPartitioned = false;
      if (host) table.host.restart(table.now);
      if (guest) table.guest.restart(table.now);
      const net::Time due = table.now + (host && guest ? 30s : 10s);
      table.runFor(1s);
      EXPECT_EQ(table.host.view().turnDeadline, due);
      EXPECT_EQ(table.guest.view().turnDeadline, due);

      ASSERT_TRUE(table.finish());
      EXPECT_EQ(table.guest.view().end->outcome, (Outcome{other(mover), Ending::Timeout}));
      expectProvedOnBothSides(table);
    }
  }
}

TEST(TurnClock, TheTimeToFindADeadLinkIsNotCounted) {
  MemoryTable table(hostWithClock(), settingsFor(net::kGuest));
  thinkFor20Seconds(table, net::kGuest);
  table.isPartitioned = true;
  table.runFor(15s);
  table.isPartitioned = false;
  table.runFor(1s);
  EXPECT_EQ(table.host.view().turnDeadline, table.now + 9s);
  EXPECT_EQ(table.guest.view().turnDeadline, table.now + 9s);
}

TEST(TurnClock, APeerCanNeitherRunItDownNorWindItUpAtWill) {
  MemoryTable table(hostWithClock(), settingsFor(net::kGuest));
  thinkFor20Seconds(table, net::kHost);
  const net::Time due = table.now + 10s;
  inject(table, clockFrame(0));
  EXPECT_EQ(table.host.view().turnDeadline, due);

  table.cut();
  ASSERT_TRUE(table.runUntil([&] { return table.host.view().turnDeadline.has_value(); }));
  inject(table, clockFrame(30'000));
  inject(table, clockFrame(0));
  EXPECT_EQ(table.host.view().turnDeadline, due);
}

TEST(TurnClock, APeerThatDoesNotResignLosesUnprovedAfterTenSecondsMore) {
  MemoryTable table(hostWithClock(), settingsFor(net::kGuest));
  thinkFor20Seconds(table, net::kGuest);
  for (int second = 0; second < 20; ++second) {
    EXPECT_FALSE(table.host.view().end);
    table.now += 1s;
    inject(table, {net::FrameType::Ping, ""});
    while (table.host.session->wakeTime() <= table.now) table.host.session->tick(table.now);
  }
  const End end = table.host.lastLog().record.end().value();
  EXPECT_EQ(end.outcome, (Outcome{net::kHost, Ending::Timeout}));
  EXPECT_EQ(end.fairPlay, FairPlay::Unchecked);
  EXPECT_TRUE(verify(table.host.lastLog()).verified());
  EXPECT_CONTAINS(decryptedFrom(table, net::kHost), "Grace ran out of time");
}

}  // namespace
}  // namespace battleship::test
