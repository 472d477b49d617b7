#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "net/expectations.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;

/// Until the host has seated the guest, who does not know it yet.
void runToHostsProof(MemoryTable& table) {
  ASSERT_TRUE(table.runUntil([&] { return !table.host.logs.empty(); }));
  ASSERT_TRUE(table.guest.logs.empty());
}

TEST(Seating, SurvivesALostLinkAnywhereInTheProofs) {
  constexpr std::size_t kStride = net::kRecordBytes / 4;
  for (std::size_t offset = 0; offset <= 2 * net::kRecordBytes; offset += kStride) {
    MemoryTable table(kTiny);
    // The proofs begin once the host's hello and rules have been sent, and have arrived.
    ASSERT_TRUE(table.runUntil([&] { return !table.host.sent[1].empty(); }));
    ASSERT_TRUE(table.runUntil([&] { return table.host.sent[1].empty(); }));
    ASSERT_EQ(table.guest.sent[1].size(), net::kRecordBytes);
    table.chunk = kStride;
    const std::size_t cutAt = table.delivered + offset;
    ASSERT_TRUE(table.runUntil([&] { return table.delivered == cutAt; }));
    table.cut();
    table.chunk = 4096;
    ASSERT_TRUE(table.finish()) << offset;
    expectProvedOnBothSides(table);
  }
}

TEST(Seating, AGuestRedialsThroughSilenceAndStillChecksThePassword) {
  PerSide<net::SessionOptions> options{settingsFor(net::kHost, kTiny), settingsFor(net::kGuest)};
  options.a.password = options.b.password = "sesame";
  MemoryTable table(options.a, options.b);
  runToHostsProof(table);
  table.isPartitioned = true;
  table.runFor(20s);
  table.isPartitioned = false;
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
  EXPECT_EQ(table.guest.told().find("no password"), std::string::npos);
}

TEST(Seating, AGuestWhoseHostStaysAwayNamesTheLostLink) {
  MemoryTable table(kTiny);
  runToHostsProof(table);
  table.cut();
  table.isPartitioned = true;
  table.runFor(61s);
  EXPECT_CONTAINS(table.guest.view().failure, "did not come back within 60 s");
}

TEST(Seating, AnUnusedSeatOpensAgainAndTheHostKeepsItsFleet) {
  MemoryTable table(kTiny);
  runToHostsProof(table);
  table.host.session->play(Place{parseFleetLine("B2-B3 A1-A1")}, table.now);
  table.cut();
  table.guest.session->quit(table.now);
  table.runFor(3600s);
  EXPECT_CONTAINS(table.host.told(), "open again");
  EXPECT_FALSE(table.host.view().linkDeadline);

  table.guest.settings.player.name = "Joan";
  table.guest.startAnew();
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
  EXPECT_EQ(table.host.view().names.b, "Joan");
  EXPECT_EQ(toString(*table.guest.view().fleets.a), "B2-B3 A1-A1");
}

TEST(Seating, APlacingGuestKeepsItsSeatWhileItIsThere) {
  MemoryTable table(kTiny);
  table.guest.isThinking = true;
  table.runFor(5s);
  EXPECT_FALSE(table.host.session->isSeatOpen());
  table.cut();
  EXPECT_TRUE(table.host.session->isSeatOpen() && table.host.view().linkDeadline);

  table.guest.restart(table.now);
  EXPECT_TRUE(table.guest.view().chatPossible);
  EXPECT_THROW(table.guest.session->play(Say{"too soon"}, table.now), IllegalMove);
  table.runFor(1s);
  table.guest.session->play(Say{"ahoy"}, table.now);
  table.guest.isThinking = false;
  ASSERT_TRUE(table.finish());
  EXPECT_EQ(table.host.chat(), std::vector<std::string>{"ahoy"});
  expectProvedOnBothSides(table);
}

TEST(Seating, AResumedHostOpensItsSeatOnlyIfItHadNoPassword) {
  for (const std::string password : {"", "sesame"}) {
    PerSide<net::SessionOptions> options{settingsFor(net::kHost, kTiny), settingsFor(net::kGuest)};
    options.a.password = options.b.password = password;
    MemoryTable table(options.a, options.b);
    runToHostsProof(table);
    table.cut();
    table.host.restart(table.now);
    EXPECT_EQ(table.host.session->isSeatOpen(), password.empty());
    ASSERT_TRUE(table.finish());
    expectProvedOnBothSides(table);
  }
}

TEST(Seating, AHostWithoutALogPromisesNoSeat) {
  MemoryTable table(kTiny);
  table.host.isDiskFull = true;
  EXPECT_THROW(table.finish(), std::runtime_error);
  EXPECT_EQ(table.host.sent[1], "");
  table.host.isDiskFull = false;
  table.host.startAnew();
  table.cut();
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
}

TEST(Seating, AGuestWhoWantsOtherRulesDeclinesAndTheHostWaitsOn) {
  for (const auto dialect : {std::optional<net::Wire>(), std::optional(net::Wire::Documented),
                             std::optional(net::Wire::Original)}) {
    net::SessionOptions host = settingsFor(net::kHost, "open");
    host.dialect = dialect;
    MemoryTable table(host, settingsFor(net::kGuest, "classic"));
    table.runFor(3600s);
    EXPECT_CONTAINS(table.guest.view().failure, "'open', but --rules asked for 'classic'");
    EXPECT_EQ(table.guest.view().failureKind, FailureKind::Input);
    EXPECT_TRUE(table.guest.logs.empty());
    EXPECT_CONTAINS(table.host.told(), dialect ? "open again" : "only the rules 'classic'");
    EXPECT_EQ(table.host.logs.empty(), !dialect);

    table.guest.settings.rules = host.rules;
    table.guest.startAnew();
    ASSERT_TRUE(table.finish());
    EXPECT_TRUE(table.host.view().end && table.guest.view().end);
  }
}

TEST(Seating, EveryBrokenOfferGetsAnError) {
  const auto helloWith = [](const net::Offer& offer, Side sender) {
    return net::helloFrame({2, 0, offer}, sender);
  };
  for (const Side side : kSides) {
    net::Frame cutShort = helloWith({.name = "Eve"}, other(side));
    cutShort.payload.resize(20);
    for (const auto& [hello, cause] :
         {std::pair{helloWith({.name = ""}, other(side)), "a name"},
          {helloWith({.name = "\x1b[2J"}, other(side)), "a name"},
          {helloWith({.name = std::string(25, 'x')}, other(side)), "a name"},
          {helloWith({.version = 0, .name = "Eve"}, other(side)), "too old"},
          {helloWith({.name = "Eve"}, other(side)), "no Ed25519 key"},
          {cutShort, "too short"}}) {
      MemoryPeer peer(settingsFor(side));
      peer.session->opened(1, {});
      peer.sent[1].clear();
      peer.session->received(1, hello.encoded(), {});
      EXPECT_TRUE(peer.sent[1].starts_with("\x16") && peer.closed.contains(1));
      EXPECT_CONTAINS(peer.sent[1], cause);
      EXPECT_CONTAINS(peer.told() + peer.view().failure, cause);
    }
  }
}

}  // namespace
}  // namespace battleship::test
