#include <functional>

#include "battleship/net/channel.h"
#include "fuzz/fuzzer.h"
#include "net/wiretap.h"

using namespace battleship;
using namespace battleship::test;

namespace {

/// Hands over each frame of `bytes` by `deliver`, and then what is left as it is.
void feed(MemoryPeer& peer, std::string_view bytes, net::Time now,
          const std::function<void(const net::Frame&)>& deliver) {
  net::FrameReader frames;
  frames.feed(bytes);
  while (const auto frame = frames.next()) {
    deliver(*frame);
    while (peer.move(now)) {
    }
  }
  peer.session->received(1, frames.unread(), now);
  for (int wakes = 0; wakes < 20 && peer.session->wakeTime() != net::kNever; ++wakes) {
    peer.session->tick(peer.session->wakeTime());
  }
  expect(peer.logs.empty() || !peer.lastLog().fault, "the log can be read");
  expect((peer.told() + peer.view().failure).find('\x1b') == std::string::npos,
         "no escape is shown");
}

/// Sends a true GAME_ID to `peer`, and begins the encryption as its opponent would.
void greet(MemoryPeer& peer, net::Channel& channel) {
  const Side own = other(peer.settings.side);
  const kit::SigningKey key(Secret{});
  const net::Frame hello = net::helloFrame(
      {2, peer.settings.game, net::Offer{.key = key.publicKey(), .name = "Eve"}}, own);
  peer.session->received(1, hello.encoded(), {});

  PerSide<std::string> hellos;
  hellos[own] = hello.payload;
  hellos[other(own)] = helloIn(peer.sent[1]).payload;
  const PublicKey theirs = net::parseHello(hellos[other(own)], other(own)).offer.value().key;
  channel.encrypt(net::connectionKeys(net::sharedSecret(key, theirs), hellos), own);
}

void fuzzHandshake(Side side, bool isEncrypted, std::string_view bytes) {
  net::SessionOptions settings = settingsFor(side);
  settings.game = 7;
  MemoryPeer peer(settings);
  peer.session->opened(1, {});
  net::Channel channel;
  if (isEncrypted) greet(peer, channel);
  feed(peer, bytes, {}, [&](const net::Frame& frame) {
    channel.queue(frame.encoded());
    peer.session->received(1, channel.takeOutput(), {});
  });
}

void fuzzMatch(Side side, std::size_t honestRecords, std::string_view bytes) {
  MemoryTable table("classic,rows=2,columns=3,fleet=2+1,turns=salvo");
  table.runUntil([&] { return !table.guest.logs.empty(); });
  const std::size_t end = table.delivered + honestRecords * net::kRecordBytes;
  table.runUntil([&] { return table.delivered >= end; }, std::chrono::seconds(0));
  if (!table.link) return;
  feed(table.peer(side), bytes, table.now,
       [&](const net::Frame& frame) { inject(table, frame, other(side)); });
}

}  // namespace

// The first byte picks the role, and when the rest arrives: at once, after true hellos, or some way
// into an honest match. After the hellos it is encrypted, as a hostile peer would send it.
void fuzz(std::string_view input) {
  if (input.empty()) return;
  const auto choice = static_cast<unsigned char>(input.front());
  const Side side = choice % 2 == 0 ? net::kHost : net::kGuest;
  const std::size_t stage = choice / 2U;
  if (stage < 2) return fuzzHandshake(side, stage == 1, input.substr(1));
  fuzzMatch(side, (stage - 2) % 28, input.substr(1));
}
