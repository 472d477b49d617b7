#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/net/address.h"
#include "battleship/net/base_messages.h"
#include "battleship/net/discovery_packets.h"
#include "battleship/net/encryption.h"
#include "battleship/net/match_messages.h"
#include "battleship/record/cheats.h"
#include "battleship/record/proofs.h"
#include "battleship/record/verify.h"
#include "kit/text/text.h"
#include "net/memory_peer.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

using net::Frame;
using net::FrameType;
using net::kGuest;
using net::kHost;
using net::Wire;

struct Sent {
  Side by;
  Frame frame;
};

/// Reads lines of hex; one that starts with `I>L` or `L>I` begins a frame, and `#` a comment.
std::vector<Sent> framesIn(std::string_view text) {
  std::vector<std::pair<Side, std::string>> raw;
  for (const auto line : kit::split(text, '\n')) {
    for (const auto word : kit::splitWords(line.substr(0, line.find('#')))) {
      std::vector<std::uint8_t> bytes(word.size() / 2);
      if (word == "I>L" || word == "L>I") {
        raw.emplace_back(word == "I>L" ? kGuest : kHost, "");
      } else if (kit::fromHex(word, bytes)) {
        raw.back().second.append(bytes.begin(), bytes.end());
      }
    }
  }
  std::vector<Sent> frames;
  for (const auto& [by, bytes] : raw) {
    frames.push_back({by, {static_cast<FrameType>(bytes[0]), bytes.substr(2)}});
    EXPECT_EQ(frames.back().frame.encoded(), bytes) << "a wrong LENGTH";
  }
  return frames;
}

std::vector<Sent> capture() {
  return framesIn(kit::readFile("data/original-match.txt", 1'000'000));
}

std::string documentedBlock(const std::string& name) {
  const std::string page = kit::readFile("../protocol.md", 1'000'000);
  const std::size_t start = page.find('\n', page.find("```" + name));
  return page.substr(start, page.find("```", start) - start);
}

/// Decodes each frame of the base protocol, and checks that we would have encoded it so.
void expectSameEncoding(const std::vector<Sent>& frames, Wire dialect) {
  namespace base = net::base;
  for (const auto& [by, frame] : frames) {
    const base::Ids ids{by == kHost ? 1U : 2U, 7};
    const auto again = [&, &frame = frame, by = by] {
      switch (frame.type) {
        case FrameType::GameId: return net::helloFrame({ids.client, ids.game}, by);
        case FrameType::Ready: return base::readyFrame(ids);
        case FrameType::Roll:
          return base::rollFrame(base::dialectOf(frame), ids, base::readRoll(dialect, frame));
        case FrameType::Attack:
          return base::attackFrame(dialect, ids, base::readAttack(dialect, frame));
        default: return base::replyFrame(dialect, base::readReply(dialect, frame));
      }
    };
    EXPECT_EQ(again(), frame);
  }
}

TEST(BaseProtocol, EncodesAsTheOriginalClientDoes) {
  ASSERT_EQ(capture().size(), 266U);
  expectSameEncoding(capture(), Wire::Original);
}

// Any fleet that gives the listener's answers can stand in for its own.
TEST(BaseProtocol, AHostRepliesToTheCapturedMatchByteForByte) {
  const std::vector<Sent> frames = capture();
  OpponentGrid shotsAtListener(net::base::rules());
  for (std::size_t index = 0; index < frames.size(); ++index) {
    if (frames[index].by != kGuest || frames[index].frame.type != FrameType::Attack) continue;
    Shot shot = net::base::readReply(Wire::Original, frames[index + 1].frame).shot;
    shot.position = net::base::readAttack(Wire::Original, frames[index].frame);
    shotsAtListener.shotResult(shot);
  }

  net::SessionOptions settings = settingsFor(kHost);
  settings.game = 7;
  MemoryPeer host(settings);
  host.session->opened(1, {});
  std::string expected;
  for (auto [by, frame] : frames) {
    if (frame.type == FrameType::Roll) {
      // Our roll is random, so the initiator's is raised to win, as it did. It may be over 99.
      if (by == kHost) continue;
      frame.payload[8] = 100;
      expected.clear();
      host.sent[1].clear();
    }
    if (by == kGuest) {
      for (const char byte : frame.encoded()) host.session->received(1, {&byte, 1}, {});
    } else if (frame.type == FrameType::Ready) {
      host.session->play(Place{findLayout(shotsAtListener).fleet}, {});
    } else if (frame.type == FrameType::Attack) {
      host.session->play(Fire{{net::base::readAttack(Wire::Original, frame)}}, {});
    }
    if (by == kHost) expected += frame.encoded();
  }
  EXPECT_EQ(host.sent[1].substr(18), expected);
  EXPECT_EQ(host.view().end->outcome, (Outcome{kHost, Ending::Sunk}));
  EXPECT_EQ(host.view().wire, "original");
  EXPECT_TRUE(verify(host.lastLog()).verified());
}

TEST(BaseProtocol, FindsTheDialectInBothRoles) {
  for (const Wire dialect : {Wire::Documented, Wire::Original}) {
    for (const Side fixed : kSides) {
      PerSide<net::SessionOptions> settings{settingsFor(kHost), settingsFor(kGuest)};
      settings[fixed].dialect = dialect;
      MemoryTable table(settings.a, settings.b);
      table.chunk = 5;
      ASSERT_TRUE(table.finish());
      for (const MemoryPeer* peer : {&table.host, &table.guest}) {
        EXPECT_EQ(peer->view().failure, "");
        EXPECT_EQ(peer->view().wire, toString(dialect));
        EXPECT_TRUE(verify(peer->lastLog()).verified() && verify(peer->lastLog()).finished);
        EXPECT_CONTAINS(peer->told(), "unchecked");
      }
    }
  }
}

TEST(ProtocolPage, ItsBaseExchangeIsTrue) {
  const auto frames = framesIn(documentedBlock("base-exchange"));
  ASSERT_EQ(frames.size(), 10U);
  expectSameEncoding(frames, Wire::Documented);
}

void expectTrueProof(const Sent& sent, const PerSide<Frame>& hellos, const PublicKey& key) {
  const Digest digest = hashOfLines("seat", {toString(sent.by), net::hexOf(hellos.b.payload),
                                             net::hexOf(hellos.a.payload), "0", "0"});
  net::PayloadReader reader(std::string_view(sent.frame.payload).substr(6));
  EXPECT_TRUE(kit::isSignedBy(key, digest, reader.bytes<Signature>()));
}

/// Checks the proofs of a whole match under the extension, and that we would have encoded it so.
MatchRecord expectTrueMatch(const std::vector<Sent>& frames, std::uint32_t game) {
  const PerSide<Frame> hellos{frames.at(1).frame, frames.at(0).frame};
  LogHeader header{.kind = MatchKind::Network,
                   .network = NetworkInfo{.address = "", .game = game, .ids = {1, 2}}};
  for (const Side side : {kGuest, kHost}) {
    const net::Hello hello = net::parseHello(hellos[side].payload, side);
    EXPECT_EQ(net::helloFrame(hello, side), hellos[side]);
    header.players[side] = {.name = hello.offer->name, .key = hello.offer->key};
  }
  EXPECT_EQ(frames.at(2).frame.type, FrameType::Rules);
  header.rules = net::parseRulesText(frames.at(2).frame.payload);

  MatchRecord record(header);
  for (const Sent& sent : std::span(frames).subspan(2)) {
    if (sent.frame.type == FrameType::Proof) {
      expectTrueProof(sent, hellos, *header.players[sent.by].key);
    }
    if (sent.frame.type >= FrameType::Proof) continue;
    if (sent.frame.type == FrameType::Attack && record.events().empty()) {
      record.apply(Start{firstToFire(record)});
    }
    const LogEntry entry = net::entryFor(sent.frame, sent.by, record);
    EXPECT_EQ(net::messageFor(entry, header, record.match().moves()), sent.frame);
    record.apply(entry);
  }
  for (const Side side : kSides) {
    EXPECT_FALSE(findCheat(record, side));
    EXPECT_TRUE(kit::isSignedBy(*header.players[side].key, transcript(record),
                                record.commitments(side).signature.value()));
  }
  return record;
}

std::vector<Sent> captured(const std::string& name) {
  return framesIn(kit::readFile("data/wire/" + name + ".txt", 1'000'000));
}

TEST(ProtocolPage, ItsExtendedExchangeIsTrue) {
  const MatchRecord record = expectTrueMatch(framesIn(documentedBlock("extended-exchange")), 7);
  EXPECT_CONTAINS(documentedBlock("extended-exchange"),
                  longFingerprint(record).substr(0, kShortFingerprintLength));
}

TEST(ProtocolPage, ItsKeysAndRecordAreTrue) {
  const auto frames = framesIn(documentedBlock("extended-exchange"));
  const PerSide<std::string> hellos{frames.at(1).frame.payload, frames.at(0).frame.payload};
  Secret seed;
  seed.fill(0xaa);
  const Secret shared =
      net::sharedSecret(kit::SigningKey(seed), net::parseHello(hellos.b, kGuest).offer.value().key);
  const PerSide<Secret> keys = net::connectionKeys(shared, hellos);
  std::string page = documentedBlock("encryption-example");
  std::erase_if(page, [](char letter) { return letter == ' ' || letter == '\n'; });
  for (const Secret& secret : {shared, keys.a, keys.b}) EXPECT_CONTAINS(page, kit::toHex(secret));
  EXPECT_CONTAINS(page, net::hexOf(net::encryptRecord(keys.a, 1, frames.at(4).frame.encoded())));
}

TEST(Versions, AnOlderGuestGetsAnErrorInTheClearAndTheHostWaitsOn) {
  for (const char* capture : {"guest-1.0.0", "version-2"}) {
    MemoryTable table("classic");
    table.host.session->opened(99, table.now);
    table.host.session->received(99, captured(capture).front().frame.encoded(), table.now);
    const std::string& answer = table.host.sent[99];
    EXPECT_EQ(answer, (Frame{FrameType::Error, answer.substr(2)}.encoded()));
    EXPECT_CONTAINS(answer, "Upgrade to battleship 2.0");
    EXPECT_CONTAINS(table.host.told(), "its release is too old");
    EXPECT_TRUE(table.host.closed.contains(99) && table.host.logs.empty());
    EXPECT_TRUE(table.finish());
  }
}

TEST(Versions, AnOlderHostGetsAnErrorInTheClearAndNoProof) {
  for (const char* capture : {"host-1.0.0", "version-2"}) {
    MemoryPeer guest(settingsFor(kGuest));
    guest.session->opened(1, {});
    guest.sent[1].clear();
    guest.session->received(1, captured(capture).at(1).frame.encoded(), {});
    EXPECT_EQ(guest.sent[1], (Frame{FrameType::Error, guest.sent[1].substr(2)}.encoded()));
    EXPECT_CONTAINS(guest.view().failure, "the host's release is too old");
    EXPECT_TRUE(guest.session->isClosed() && guest.logs.empty());
  }
}

TEST(Versions, AResumedGuestSaysAtOnceThatItsHostIsTooOldAndGoesOnAfterTheUpgrade) {
  MemoryTable table(kTiny);
  table.runToMove(0);
  table.cut();
  table.guest.session->opened(99, table.now);
  table.guest.session->received(99, captured("version-2").at(1).frame.encoded(), table.now);
  EXPECT_CONTAINS(table.guest.told(), "the host's release is too old");
  ASSERT_TRUE(table.finish());
  EXPECT_EQ(table.guest.view().end->fairPlay, FairPlay::Proved);
}

TEST(Versions, AFixedDialectStillPlaysAnOlderGuestInTheBaseProtocol) {
  net::SessionOptions settings = settingsFor(kHost);
  settings.dialect = Wire::Documented;
  MemoryPeer host(settings);
  host.session->opened(1, {});
  host.session->received(1, captured("guest-1.0.0").front().frame.encoded(), {});
  EXPECT_EQ(host.sent[1], net::helloFrame({1, 0}, kHost).encoded());
  EXPECT_CONTAINS(host.told(), "nothing is encrypted");
}

TEST(Discovery, NamesWhatKeepsAGameFromBeingJoined) {
  // As releases 1.0.0 and 1.1.0 sent them.
  for (const char* sample : {"answer", "answer-2"}) {
    const auto answer =
        net::parseAnswer(kit::readFile(std::string("data/fuzz/discovery/") + sample, 1000));
    EXPECT_CONTAINS(answer.value().obstacle, "too old");
  }
  std::string packet = net::answerPacket({"Ada", Rules::parse("classic"), "", 7003});
  EXPECT_EQ(net::parseAnswer(packet).value().obstacle, "");
  packet.replace(packet.find("touch"), 5, "mines");
  EXPECT_CONTAINS(net::parseAnswer(packet).value().obstacle, "'mines'");
}

TEST(Commitments, DifferForOneFleetInAnotherMatchSeatOrRules) {
  const auto commitmentsOf = [](const char* rules) {
    MemoryTable table(rules);
    table.runToMove(0);
    const MatchRecord& record = *table.host.session->record();
    return PerSide<Digest>{*record.commitments(kHost).fleetCommitment,
                           *record.commitments(kGuest).fleetCommitment};
  };
  const char* const onlyOneFleet = "classic,rows=1,columns=2,fleet=2";
  const auto first = commitmentsOf(onlyOneFleet);
  EXPECT_NE(first.a, first.b);
  EXPECT_NE(first.a, commitmentsOf(onlyOneFleet).a);

  LogHeader header{
      .players = {{.name = "a", .key = PublicKey{}}, {.name = "b", .key = PublicKey{}}}};
  const Digest german = fleetCommitment(header, kHost, "", {});
  header.rules = Rules::parse("open");
  EXPECT_NE(fleetCommitment(header, kHost, "", {}), german);
}

TEST(Discovery, AnAnswerIsShorterThanAQueryAndItsNameIsText) {
  std::string longest;
  for (std::size_t character = 0; character < kMaxNameLength; ++character) longest += "🚢";
  net::FoundGame game{longest, Rules::parse("hasbro,rows=26,columns=26,touch=corners"), "", 7500, 9,
                      true};
  while (game.rules.fleet.ships() < kMaxShips) game.rules.fleet.add(1);
  EXPECT_LT(net::answerPacket(game).size(), net::queryPacket().size());
  EXPECT_FALSE(net::isQuery(net::queryPacket().substr(0, 100)));

  game.name = "\x1b]0;x";
  const std::string packet = net::answerPacket(game);
  const net::FoundGame read = net::parseAnswer(packet).value();
  EXPECT_EQ(read.name, "?]0;x");
  EXPECT_EQ(std::tie(read.rules, read.port, read.game), std::tie(game.rules, game.port, game.game));
  for (std::size_t size = 0; size < packet.size(); ++size) {
    EXPECT_FALSE(net::parseAnswer(packet.substr(0, size)));
  }
}

TEST(Address, ReadsNamesAndBothFamilies) {
  for (const auto& [text, canonical] : {std::pair{"box", "box:1"},
                                        {"10.0.0.1:80", "10.0.0.1:80"},
                                        {"::1", "[::1]:1"},
                                        {"[::1]", "[::1]:1"},
                                        {"[fe80::1%eth0]:7", "[fe80::1%eth0]:7"}}) {
    const net::Address address = net::parseAddress(text);
    EXPECT_EQ(kit::hostAndPort(address.host, address.port.value_or(1)), canonical);
  }
  for (const char* text : {"", ":80", "box:", "box:0", "box:65536", "[::1", "http://box"}) {
    EXPECT_THROW(std::ignore = net::parseAddress(text), InputError) << text;
  }
}

}  // namespace
}  // namespace battleship::test
