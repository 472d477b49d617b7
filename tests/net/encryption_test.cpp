#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "net/expectations.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

using net::kGuest;
using net::kHost;
using net::kRecordBytes;

TEST(Encryption, KeysAreNewForEachConnectionAndDirection) {
  MemoryTable table("classic");
  std::set<Secret> keys;
  for (const int moves : {2, 4, 6}) {
    ASSERT_TRUE(table.runToMove(moves));
    keys.insert({keysOf(table).a, keysOf(table).b});
    table.cut();
  }
  EXPECT_EQ(keys.size(), 6U);
}

TEST(Encryption, ASalvoOfAnySizeAndAllItsAnswersTakeOneRecordEach) {
  std::string fleet = "fleet=1";
  for (int ship = 1; ship < kMaxShips; ++ship) fleet += "+1";
  MemoryTable table(("hasbro,turns=salvo," + fleet).c_str());
  ASSERT_TRUE(table.runUntil([&] { return table.guest.view().mustFire(kGuest); }));
  ASSERT_TRUE(table.runUntil([&] { return table.guest.sent[1].empty(); }));
  ASSERT_TRUE(table.guest.move(table.now));
  const std::string salvo = table.guest.sent[1];
  EXPECT_EQ(salvo.size(), kRecordBytes);
  table.host.session->received(1, salvo, table.now);
  EXPECT_EQ(table.host.sent[1].size(), kRecordBytes);
}

TEST(Encryption, TamperingCostsOnlyTheLink) {
  using Tampering = std::function<void(std::string & records, const MemoryTable&, Side sender)>;
  const std::map<std::string, Tampering> tamperings{
      {"altered", [](std::string& records, auto&, Side) { records[3] ^= 1; }},
      {"dropped", [](std::string& records, auto&, Side) { records.erase(0, kRecordBytes); }},
      {"cut short", [](std::string& records, auto&, Side) { records.erase(5, 1); }},
      {"reordered",
       [](std::string& records, auto&, Side) {
         records = records.substr(kRecordBytes) + records.substr(0, kRecordBytes);
       }},
      {"replayed",
       [](std::string& records, const MemoryTable& table, Side sender) {
         records.insert(0,
                        table.carried[sender].substr(table.carried[sender].size() - kRecordBytes));
       }},
      {"in the clear", [](std::string& records, auto&, Side) {
         records.insert(0, net::Frame{net::FrameType::Resign, "\1"}.encoded());
       }}};
  for (const auto& [name, tamper] : tamperings) {
    for (const Side sender : kSides) {
      SCOPED_TRACE(name);
      MemoryTable table("classic,rows=3,columns=3,fleet=3");
      MemoryPeer& from = table.peer(sender);
      ASSERT_TRUE(table.runUntil([&] { return from.view().mustFire(sender); }));
      from.session->play(Say{"ahoy"}, table.now);
      from.session->play(Say{"ahoy again"}, table.now);
      from.move(table.now);
      tamper(from.sent[1], table, sender);
      ASSERT_TRUE(table.finish());
      EXPECT_CONTAINS(table.peer(other(sender)).told(), "altered on the way");
      EXPECT_EQ(table.peer(other(sender)).chat(), std::vector<std::string>{});
      expectProvedOnBothSides(table);
    }
  }
}

TEST(Encryption, AnAlteredHelloSeatsNobody) {
  for (const Side sender : kSides) {
    MemoryTable table(kTiny);
    std::string& waiting = table.peer(sender).sent[1];
    ASSERT_TRUE(table.runUntil([&] { return !waiting.empty(); }));
    waiting[waiting.find(table.peer(sender).settings.player.name)] = 'X';
    ASSERT_TRUE(table.runUntil([&] { return table.link == 2U; }));
    EXPECT_TRUE(table.host.logs.empty() && table.guest.logs.empty());
    ASSERT_TRUE(table.finish());
    expectProvedOnBothSides(table);
  }
}

}  // namespace
}  // namespace battleship::test
