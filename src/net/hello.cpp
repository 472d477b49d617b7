#include "battleship/net/hello.h"

#include "battleship/core/text.h"
#include "battleship/net/settings.h"

namespace battleship::net {
namespace {

constexpr std::string_view kMagic = "BSHP";

int ruleByte(PayloadReader& reader, int least, int most) {
  const int value = reader.byte();
  if (value < least || value > most) throw Malformed("rules that are out of range");
  return value;
}

}  // namespace

void writeRules(PayloadWriter& writer, const Rules& rules) {
  writer.byte(rules.rows).byte(rules.columns);
  for (int length = 1; length <= kMaxShipLength; ++length) writer.byte(rules.fleet[length]);
  writer.byte(rules.shipsMayTouch).byte(static_cast<int>(rules.turns)).byte(rules.announcesLength);
}

Rules readRules(PayloadReader& reader) {
  Rules rules{.fleet = {}};
  rules.rows = ruleByte(reader, 1, kMaxSide);
  rules.columns = ruleByte(reader, 1, kMaxSide);
  for (int length = 1; length <= kMaxShipLength; ++length) {
    const int room = kMaxShips - rules.fleet.ships();
    const int least = length == kMaxShipLength && rules.fleet.ships() == 0 ? 1 : 0;
    for (int ships = ruleByte(reader, least, room); ships > 0; --ships) rules.fleet.add(length);
  }
  rules.shipsMayTouch = ruleByte(reader, 0, 1) == 1;
  rules.turns = static_cast<Turns>(ruleByte(reader, 0, static_cast<int>(Turns::Salvo)));
  rules.announcesLength = ruleByte(reader, 0, 1) == 1;
  return rules;
}

Frame helloFrame(const Hello& hello, Side sender) {
  PayloadWriter writer;
  writer.integer(hello.client, 4).integer(hello.game, 4);
  if (const auto& offer = hello.offer) {
    writer.text(kMagic).byte(offer->version).integer(offer->features, 4);
    writer.bytes(offer->key).bytes(offer->nonce).shortText(offer->name);
    if (sender == kHost) {
      writeRules(writer, offer->rules);
      writer.integer(offer->turnSeconds, 2).byte(offer->needsPassword).bytes(offer->salt);
    }
  }
  return writer.frame(FrameType::GameId);
}

Hello parseHello(std::string_view payload, Side sender) {
  PayloadReader reader(payload);
  Hello hello{reader.u32(), reader.u32()};
  if (!reader.rest().starts_with(kMagic)) return hello;

  reader.text(kMagic.size());
  Offer offer{reader.byte(), reader.u32(), reader.bytes<PublicKey>(), reader.bytes<Nonce>(),
              std::string(reader.shortText())};
  // Both sides hash the name, so it must be one that needs no cleaning.
  if (offer.name.empty() || offer.name != printable(offer.name, kMaxNameLength)) {
    throw Malformed("a name that is empty, too long or not plain text");
  }
  if (offer.version == 0 || (sender == kHost && offer.version > kExtensionVersion)) {
    throw Malformed("a version of the protocol that was not offered");
  }
  if (sender == kHost) {
    offer.rules = readRules(reader);
    offer.turnSeconds = reader.u16();
    offer.needsPassword = reader.byte() != 0;
    offer.salt = reader.bytes<PasswordSalt>();
  }
  hello.offer = offer;
  return hello;
}

}  // namespace battleship::net
