#include "battleship/net/discovery_packets.h"

#include "battleship/net/hello.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::string_view kQueryStart = "BSHP?";
constexpr std::string_view kAnswerStart = "BSHP!";
/// In an older host's answer, these stand before the name.
constexpr std::size_t kOlderRulesBytes = 10;

void readRules(FoundGame& game, std::string_view text) {
  try {
    game.rules = parseRulesText(text);
  } catch (const Malformed& unknown) {
    game.obstacle = std::string("it has ") + unknown.what();
  }
}

}  // namespace

std::string queryPacket() {
  std::string packet = PayloadWriter().text(kQueryStart).byte(kExtensionVersion).payload();
  packet.resize(kQueryBytes);
  return packet;
}

bool isQuery(std::string_view packet) {
  return packet.size() >= kQueryBytes && packet.starts_with(kQueryStart);
}

std::string answerPacket(const FoundGame& game) {
  PayloadWriter writer;
  writer.text(kAnswerStart).byte(kExtensionVersion).integer(game.hostId, 8);
  writer.integer(game.port, 2).integer(game.game, 4).byte(game.needsPassword);
  return writer.shortText(game.name).shortText(rulesText(game.rules)).payload();
}

std::optional<FoundGame> parseAnswer(std::string_view packet) {
  if (!packet.starts_with(kAnswerStart)) return std::nullopt;
  try {
    PayloadReader reader(packet.substr(kAnswerStart.size()));
    const int version = reader.byte();  // Later versions only add to the end.
    FoundGame game;
    game.hostId = reader.integer(8);
    game.port = reader.u16();
    game.game = reader.u32();
    game.needsPassword = reader.byte() != 0;
    if (version < kExtensionVersion) reader.text(kOlderRulesBytes);
    game.name = kit::printable(reader.shortText(), kMaxNameLength);
    if (version < kExtensionVersion) {
      game.obstacle = "its release is too old, and must upgrade to 2.0 or later";
    } else {
      readRules(game, reader.shortText());
    }
    return game;
  } catch (const Malformed&) {
    return std::nullopt;
  }
}

}  // namespace battleship::net
