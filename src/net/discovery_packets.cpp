#include "battleship/net/discovery_packets.h"

#include "battleship/core/text.h"
#include "battleship/net/hello.h"

namespace battleship::net {
namespace {

constexpr std::string_view kQueryStart = "BSHP?";
constexpr std::string_view kAnswerStart = "BSHP!";
constexpr int kVersion = 1;

}  // namespace

std::string queryPacket() {
  std::string packet = PayloadWriter().text(kQueryStart).byte(kVersion).payload();
  packet.resize(kQueryBytes);
  return packet;
}

bool isQuery(std::string_view packet) {
  return packet.size() >= kQueryBytes && packet.starts_with(kQueryStart);
}

std::string answerPacket(const Announcement& announcement) {
  const FoundGame& game = announcement.game;
  PayloadWriter writer;
  writer.text(kAnswerStart).byte(kVersion).integer(announcement.hostId, 8);
  writer.integer(game.port, 2).integer(game.game, 4).byte(game.needsPassword);
  writeRules(writer, game.rules);
  return writer.shortText(game.name).payload();
}

std::optional<Announcement> parseAnswer(std::string_view packet) {
  if (!packet.starts_with(kAnswerStart)) return std::nullopt;
  try {
    PayloadReader reader(packet.substr(kAnswerStart.size()));
    reader.byte();  // Later versions only add to the end.
    Announcement announcement{reader.integer(8), {}};
    FoundGame& game = announcement.game;
    game.port = reader.u16();
    game.game = reader.u32();
    game.needsPassword = reader.byte() != 0;
    game.rules = readRules(reader);
    game.name = printable(reader.shortText(), kMaxNameLength);
    return announcement;
  } catch (const Malformed&) {
    return std::nullopt;
  }
}

}  // namespace battleship::net
