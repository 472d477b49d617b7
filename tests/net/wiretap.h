#pragma once

#include <string>
#include <string_view>

#include "battleship/net/encryption.h"
#include "battleship/net/hello.h"
#include "net/memory_peer.h"

namespace battleship::test {

/// The GAME_ID that `stream` starts with.
inline net::Frame helloIn(std::string_view stream) {
  net::FrameReader frames;
  frames.feed(stream);
  return frames.next().value();
}

/// The records that follow it.
inline std::string_view recordsIn(std::string_view stream) {
  return stream.substr(helloIn(stream).encoded().size());
}

/// The keys of the table's connection. Unlike a listener, a test can ask the host for its own.
inline PerSide<Secret> keysOf(const MemoryTable& table) {
  const PerSide<std::string> hellos{helloIn(table.carried.a).payload,
                                    helloIn(table.carried.b).payload};
  const PublicKey guest = net::parseHello(hellos.b, net::kGuest).offer.value().key;
  return net::connectionKeys(net::sharedSecret(table.host.key.value(), guest), hellos);
}

/// The frames that `sender` has sent since its GAME_ID, whether or not they have arrived.
inline std::string decryptedFrom(MemoryTable& table, Side sender) {
  const std::string stream = table.carried[sender] + table.peer(sender).sent[*table.link];
  std::string frames;
  std::string_view records = recordsIn(stream);
  for (std::uint64_t number = 0; !records.empty(); ++number) {
    frames +=
        net::decryptRecord(keysOf(table)[sender], number, records.substr(0, net::kRecordBytes))
            .value();
    records.remove_prefix(net::kRecordBytes);
  }
  return frames;
}

/// Delivers `frame` in the next record from `sender`, whose own next record is then out of step.
inline void inject(MemoryTable& table, const net::Frame& frame, Side sender = net::kGuest) {
  std::string& stream = table.carried[sender];
  const std::string record = net::encryptRecord(
      keysOf(table)[sender], recordsIn(stream).size() / net::kRecordBytes, frame.encoded());
  stream += record;
  table.peer(other(sender)).session->received(*table.link, record, table.now);
}

}  // namespace battleship::test
