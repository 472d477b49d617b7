#include "fuzz/fuzzer.h"
#include "net/memory_peer.h"

using namespace battleship;
using namespace battleship::test;

namespace {

void feed(MemoryPeer& peer, net::LinkId link, std::string_view bytes, net::Time now) {
  net::FrameReader frames;
  frames.feed(bytes);
  while (const auto frame = frames.next()) {
    peer.session->received(link, frame->encoded(), now);
    bytes.remove_prefix(frame->encoded().size());
    while (peer.move(now)) {
    }
  }
  peer.session->received(link, bytes, now);
  for (int wakes = 0; wakes < 20 && peer.session->wakeTime() != net::kNever; ++wakes) {
    peer.session->tick(peer.session->wakeTime());
  }
  expect(peer.logs.empty() || !peer.lastLog().fault, "the log can be read");
  expect((peer.told + peer.state().failure).find('\x1b') == std::string::npos,
         "no escape is shown");
}

}  // namespace

// The first byte picks the role, and how far an honest match runs before the rest arrives.
void fuzz(std::string_view input) {
  if (input.empty()) return;
  const auto choice = static_cast<unsigned char>(input.front());
  const Side side = choice % 2 == 0 ? net::kHost : net::kGuest;
  const std::size_t honestBytes = std::size_t{8} * (choice / 2);
  if (honestBytes == 0) {
    net::SessionOptions settings = settingsFor(side);
    settings.game = 7;
    MemoryPeer peer(settings);
    peer.session->opened(1, {});
    return feed(peer, 1, input.substr(1), {});
  }
  MemoryTable table("classic,rows=2,columns=3,fleet=2+1,turns=salvo");
  table.runUntil([&] { return table.delivered >= 300 + honestBytes; }, std::chrono::seconds(0));
  feed(side == net::kHost ? table.host : table.guest, 1, input.substr(1), table.now);
}
