#include "battleship/net/discovery_packets.h"

#include "battleship/core/name.h"
#include "battleship/net/hello.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::string_view kQueryStart = "BSHP?";
constexpr std::string_view kAnswerStart = "BSHP!";
constexpr int kQueryVersion = 1;
constexpr std::size_t kRulesBytesV1 = 10;

}  // namespace

std::string queryPacket() {
  std::string packet = PayloadWriter().text(kQueryStart).byte(kQueryVersion).payload();
  packet.resize(kQueryBytes);
  return packet;
}

bool isQuery(std::string_view packet) {
  return packet.size() >= kQueryBytes && packet.starts_with(kQueryStart);
}

std::string answerPacket(const Announcement& announcement) {
  const FoundGame& game = announcement.game;
  PayloadWriter writer;
  const int version = game.rules.version();
  writer.text(kAnswerStart).byte(version).integer(announcement.hostId, 8);
  writer.integer(game.port, 2).integer(game.game, 4).byte(game.needsPassword);
  if (version == 1) {
    writeRules(writer, game.rules, version);
    return writer.shortText(game.name).payload();
  }
  // Release 1.0.0 reads any version's rules here. It finds no board, and so lists no wrong game.
  writer.text(std::string(kRulesBytesV1, '\0')).shortText(game.name);
  writeRules(writer, game.rules, version);
  return writer.payload();
}

std::optional<Announcement> parseAnswer(std::string_view packet) {
  if (!packet.starts_with(kAnswerStart)) return std::nullopt;
  try {
    PayloadReader reader(packet.substr(kAnswerStart.size()));
    const int version = reader.byte();  // Later versions only add to the end.
    Announcement announcement{reader.integer(8), {}};
    FoundGame& game = announcement.game;
    game.port = reader.u16();
    game.game = reader.u32();
    game.needsPassword = reader.byte() != 0;
    PayloadReader oldRules(reader.text(kRulesBytesV1));
    game.name = kit::printable(reader.shortText(), kMaxNameLength);
    game.rules = readRules(version < 2 ? oldRules : reader, version < 2 ? 1 : 2);
    return announcement;
  } catch (const Malformed&) {
    return std::nullopt;
  }
}

}  // namespace battleship::net
