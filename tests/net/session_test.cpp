#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "net/expectations.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;
using net::FrameType;
using net::kGuest;
using net::kHost;

TEST(Session, ProvesAMatchUnderEveryKindOfRules) {
  for (const char* rules :
       {"german", "open", "classic,announce=plain", "russian", kTiny, "hasbro",
        "hasbro,fleet=8+7+6+2+2,touch=corners,turns=salvo",
        "classic,rows=26,columns=26,turns=salvo", "hasbro,turns=salvo,salvo=26"}) {
    MemoryTable table(rules);
    ASSERT_TRUE(table.finish()) << rules;
    expectProvedOnBothSides(table);
    EXPECT_EQ(table.guest.view().match.rules(), Rules::parse(rules));
    EXPECT_EQ(table.guest.view().names.a, "Ada");
  }
}

TEST(Session, KeepsTheOwnersOrderOfEqualShipsThroughRestarts) {
  const Fleet fleet = parseFleetLine("C1-C2 A1-A2");
  MemoryTable table("hasbro,rows=3,columns=3,fleet=2+2");
  ASSERT_TRUE(table.runUntil([&] { return !table.host.logs.empty(); }));
  table.host.session->play(Place{fleet}, table.now);
  ASSERT_TRUE(table.runToMove(4));
  table.cut();
  table.host.restart(table.now);
  table.guest.restart(table.now);
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
  EXPECT_EQ(table.guest.lastLog().record.fleets().a, fleet);
}

/// Breaks a match in and after each of its records in turn, the last reveal and signature included.
void breakAtEveryRecord(const std::function<void(MemoryTable&)>& mishap) {
  constexpr std::size_t kHalfRecord = net::kRecordBytes / 2;
  std::size_t offset = 0;
  for (; !testing::Test::HasFailure(); offset += kHalfRecord) {
    MemoryTable table(kTiny);
    table.chunk = kHalfRecord;
    ASSERT_TRUE(table.runUntil([&] { return table.guest.session->record() != nullptr; }));
    const std::size_t cutAt = table.delivered + offset;
    if (!table.runUntil([&] { return table.delivered >= cutAt; }, 0s)) break;
    SCOPED_TRACE(offset);
    table.chunk = 77;
    mishap(table);
    ASSERT_TRUE(table.finish());
    expectProvedOnBothSides(table);
  }
  EXPECT_GT(offset, 10 * net::kRecordBytes) << "the shortest match is that long";
}

TEST(Session, SurvivesALostLinkAtEveryRecord) {
  breakAtEveryRecord([](MemoryTable& table) { table.cut(); });
}

TEST(Session, SurvivesAKilledHostAtEveryRecord) {
  breakAtEveryRecord([](MemoryTable& table) {
    table.cut();
    table.host.restart(table.now);
  });
}

TEST(Session, SurvivesAKilledGuestAtEveryRecord) {
  breakAtEveryRecord([](MemoryTable& table) {
    table.cut();
    table.guest.restart(table.now);
  });
}

TEST(Session, FindsADeadLinkWithinTenSecondsAndGoesOnWhenItHeals) {
  MemoryTable table("classic");
  table.runToMove(10);
  table.isPartitioned = true;
  table.runFor(10s);
  EXPECT_TRUE(table.host.view().linkDeadline && table.guest.view().linkDeadline);
  table.runFor(40s);
  table.isPartitioned = false;
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
}

TEST(Session, GivesUpAfterTheTimeoutAndKeepsTheLogOpen) {
  MemoryTable table("classic");
  table.runToMove(10);
  table.isPartitioned = true;
  ASSERT_TRUE(table.finish());
  EXPECT_CONTAINS(table.host.view().failure, "did not come back within 60 s");
  EXPECT_TRUE(table.host.view().resumable);

  table.isPartitioned = false;
  table.link.reset();
  table.host.restart(table.now);
  table.guest.restart(table.now);
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
}

TEST(Session, ThinkingIsNoTimeoutUnlessTheHostSetsAClock) {
  MemoryTable untimed("classic");
  untimed.runToMove(4);
  untimed.guest.isThinking = true;
  untimed.runFor(3600s);
  EXPECT_EQ(untimed.host.view().phase, Phase::Playing);

  net::SessionOptions settings = settingsFor(kHost, "classic");
  settings.turnClock = 30s;
  MemoryTable timed(settings, settingsFor(kGuest));
  timed.runToMove(4);
  timed.guest.isThinking = true;
  ASSERT_TRUE(timed.finish());
  EXPECT_EQ(timed.now, net::Time() + 30s);
  EXPECT_EQ(timed.host.view().end->outcome, (Outcome{kHost, Ending::Timeout}));
  expectProvedOnBothSides(timed);
}

TEST(Session, BothSidesAgreeWhateverCrossesAResignation) {
  for (const bool bothResign : {false, true}) {
    MemoryTable table("classic");
    table.runToMove(6);
    const bool isHostsTurn = table.host.view().mustFire(kHost);
    MemoryPeer& shooter = isHostsTurn ? table.host : table.guest;
    MemoryPeer& waiter = isHostsTurn ? table.guest : table.host;
    waiter.session->play(GiveUp{}, table.now);
    if (bothResign) {
      shooter.session->play(GiveUp{}, table.now);
    } else {
      ASSERT_TRUE(shooter.move(table.now));
    }
    ASSERT_TRUE(table.finish());
    expectProvedOnBothSides(table);
    EXPECT_EQ(table.host.view().end->outcome.winner, bothResign ? kGuest : shooter.settings.side);
  }
}

TEST(Session, AFalseChallengeEndsTheMatchWithTheFleetShown) {
  MemoryTable table("classic");
  table.runToMove(6);
  inject(table, {FrameType::Challenge, ""});
  const MatchLog log = table.host.lastLog();
  EXPECT_EQ(log.record.outcome(), (Outcome{kHost, Ending::ProtocolFault}));
  EXPECT_TRUE(verify(log).verified() && verify(log).finished);
  EXPECT_CONTAINS(decryptedFrom(table, kHost), toString(*log.record.fleets().a));
  EXPECT_CONTAINS(table.host.view().failure, "they were all true");

  MemoryTable early("classic");
  early.guest.isThinking = true;
  early.runFor(1s);
  inject(early, {FrameType::Challenge, ""});
  EXPECT_CONTAINS(early.host.view().failure, "CHALLENGE out of turn");
  EXPECT_FALSE(early.host.lastLog().record.commitments(kHost).reveal);
}

TEST(Session, OnlyTheOpponentTakesTheEmptySeat) {
  MemoryTable table("classic");
  table.runToMove(4);
  table.cut();
  MemoryPeer stranger(settingsFor(kGuest));
  stranger.session->opened(99, table.now);
  table.host.session->opened(99, table.now);
  table.host.session->received(99, stranger.sent[99], table.now);
  stranger.session->received(99, table.host.sent[99], table.now);
  EXPECT_CONTAINS(stranger.view().failure, "its match has begun");

  // What an eavesdropper heard of a true return is no use a second time.
  table.guest.session->opened(100, table.now);
  table.host.session->opened(100, table.now);
  table.host.session->received(100, table.guest.sent[100], table.now);
  table.guest.session->received(100, table.host.sent[100], table.now);
  table.host.session->opened(101, table.now);
  table.host.session->received(101, table.guest.sent[100], table.now);
  EXPECT_TRUE(table.host.closed.contains(101));
  EXPECT_TRUE(table.host.view().linkDeadline);
}

TEST(Session, APasswordKeepsOthersOut) {
  net::SessionOptions host = settingsFor(kHost, kTiny);
  host.password = "sesame";
  for (const auto& [password, failure] :
       {std::pair{"", "--password"}, {"Sesame", "password is wrong"}, {"sesame", ""}}) {
    net::SessionOptions guest = settingsFor(kGuest);
    guest.password = password;
    MemoryTable table(host, guest);
    EXPECT_EQ(table.finish(), guest.password == host.password);
    EXPECT_CONTAINS(table.guest.view().failure, failure);
    EXPECT_EQ(table.guest.view().failureKind == FailureKind::Password,
              guest.password != host.password);
    EXPECT_EQ(table.host.logs.size(), guest.password == host.password ? 1U : 0U);
  }
  net::SessionOptions basePeer = settingsFor(kGuest);
  basePeer.dialect = net::Wire::Documented;
  MemoryTable table(host, basePeer);
  EXPECT_FALSE(table.finish());
  EXPECT_CONTAINS(table.host.told(), "no password");
}

TEST(Session, StrangersTakeBoundedRoom) {
  MemoryTable table(kTiny);
  for (net::LinkId link = 1000; link < 2000; ++link) table.host.session->opened(link, table.now);
  EXPECT_EQ(table.host.closed.size(), 1000 - 128);
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
}

TEST(Session, ChatIsLimitedInLengthRateAndPower) {
  MemoryTable table("classic");
  table.runToMove(2);
  EXPECT_THROW(table.guest.session->play(Say{std::string(121, 'x')}, table.now), IllegalMove);
  for (int line = 0; line < 5; ++line) table.guest.session->play(Say{"ahoy"}, table.now);
  EXPECT_THROW(table.guest.session->play(Say{"ahoy"}, table.now), IllegalMove);

  for (int line = 0; line < 100; ++line) {
    inject(table, {FrameType::Chat, "\x1b[2J" + std::string(200, 'x')});
  }
  ASSERT_EQ(table.host.chat().size(), 10U);
  EXPECT_EQ(table.host.chat().back(), "?[2J" + std::string(116, 'x'));
}

TEST(Session, ARematchKeepsTheScoreAndAnOfferLapses) {
  PerSide<net::SessionOptions> settings{settingsFor(kHost, kTiny), settingsFor(kGuest)};
  settings.a.staysForRematch = settings.b.staysForRematch = true;
  MemoryTable table(settings.a, settings.b);
  ASSERT_TRUE(table.finish());
  const std::string first = table.host.view().fingerprint;
  table.host.session->play(OfferRematch{}, table.now);
  table.guest.session->play(OfferRematch{}, table.now);
  ASSERT_TRUE(
      table.runUntil([&] { return table.host.logs.size() + table.guest.logs.size() == 4; }));
  table.cut();
  ASSERT_TRUE(table.finish());
  expectProvedOnBothSides(table);
  EXPECT_NE(table.host.view().fingerprint, first);
  EXPECT_EQ(table.host.view().score.a + table.host.view().score.b, 2);
  EXPECT_EQ(table.host.view().score, table.guest.view().score);

  table.guest.session->play(OfferRematch{}, table.now);
  table.guest.session->quit(table.now);
  table.runFor(1s);
  EXPECT_CONTAINS(table.host.told(), "lapses");
  EXPECT_FALSE(table.host.view().wantsRematch.b);
  EXPECT_EQ(table.host.view().failure, "");
}

TEST(Session, IgnoresTheTypesThatAreLeftForLaterReleases) {
  MemoryTable table(kTiny);
  table.runToMove(0);
  inject(table, {static_cast<FrameType>(200), "from a later release"});
  EXPECT_FALSE(table.host.closed.contains(1));
  inject(table, {static_cast<FrameType>(100), ""});
  EXPECT_CONTAINS(table.host.view().failure, "unexpected type 100");
}

TEST(Session, AHintIsLoggedAndToldToThePeer) {
  MemoryTable table(kTiny);
  table.runToMove(0);
  table.guest.session->play(UseHint{}, table.now);
  ASSERT_TRUE(table.finish());
  EXPECT_CONTAINS(table.host.told(), "Grace used a hint");
  EXPECT_EQ(table.host.lastLog().record.hintsUsed(kGuest), 1);
  expectProvedOnBothSides(table);
}

TEST(Session, APeerThatQuitsIsNotALostLinkAndCanResume) {
  MemoryTable table("classic");
  ASSERT_TRUE(table.runToMove(4));
  table.guest.session->quit(table.now);
  table.runFor(5s);
  EXPECT_TRUE(table.host.view().hasPeerLeft && table.host.view().linkDeadline);
  EXPECT_CONTAINS(table.host.told(), "Grace has left the match");
  EXPECT_EQ(table.host.told().find("is lost"), std::string::npos);

  table.guest.restart(table.now);
  ASSERT_TRUE(table.runToMove(8));
  table.cut();
  EXPECT_FALSE(table.host.view().hasPeerLeft);
  EXPECT_CONTAINS(table.host.told(), "The link to Grace is lost");

  ASSERT_TRUE(table.runToMove(12));
  table.guest.session->quit(table.now);
  table.runFor(70s);
  EXPECT_CONTAINS(table.host.view().failure, "Grace left, and did not come back");
}

}  // namespace
}  // namespace battleship::test
