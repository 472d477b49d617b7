#include "battleship/net/hello.h"

#include "battleship/core/name.h"
#include "battleship/net/session_options.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::string_view kMagic = "BSHP";

int longestShipIn(int version) { return version == 1 ? kMaxShipLengthV1 : kMaxShipLength; }

int ruleByte(PayloadReader& reader, int least, int most) {
  const int value = reader.byte();
  if (value < least || value > most) throw Malformed("rules that are out of range");
  return value;
}

}  // namespace

void writeRules(PayloadWriter& writer, const Rules& rules, int version) {
  writer.byte(rules.rows).byte(rules.columns);
  for (int length = 1; length <= longestShipIn(version); ++length) writer.byte(rules.fleet[length]);
  writer.byte(static_cast<int>(rules.touch())).byte(static_cast<int>(rules.turns));
  writer.byte(static_cast<int>(rules.announce()));
}

Rules readRules(PayloadReader& reader, int version) {
  Rules rules{.fleet = {}};
  rules.rows = ruleByte(reader, 1, kMaxSide);
  rules.columns = ruleByte(reader, 1, kMaxSide);
  for (int length = 1; length <= longestShipIn(version); ++length) {
    const int room = kMaxShips - rules.fleet.ships();
    const int least = length == longestShipIn(version) && rules.fleet.ships() == 0 ? 1 : 0;
    for (int ships = ruleByte(reader, least, room); ships > 0; --ships) rules.fleet.add(length);
  }
  const int lastChoice = version == 1 ? 1 : 2;
  rules.setTouch(static_cast<Touch>(ruleByte(reader, 0, lastChoice)));
  rules.turns = static_cast<Turns>(ruleByte(reader, 0, static_cast<int>(Turns::Salvo)));
  rules.setAnnounce(static_cast<Announce>(ruleByte(reader, 0, lastChoice)));
  return rules;
}

Frame helloFrame(const Hello& hello, Side sender) {
  PayloadWriter writer;
  writer.integer(hello.client, 4).integer(hello.game, 4);
  if (const auto& offer = hello.offer) {
    writer.text(kMagic).byte(offer->version).integer(offer->features, 4);
    writer.bytes(offer->key).bytes(offer->nonce).shortText(offer->name);
    if (sender == kHost) {
      writeRules(writer, offer->rules, offer->version);
      writer.integer(offer->turnSeconds, 2).byte(offer->needsPassword).bytes(offer->salt);
    }
  }
  return writer.frame(FrameType::GameId);
}

bool hasOffer(std::string_view payload) {
  return payload.size() > 8 && payload.substr(8).starts_with(kMagic);
}

Hello parseHello(std::string_view payload, Side sender) {
  PayloadReader reader(payload);
  Hello hello{reader.u32(), reader.u32()};
  if (!hasOffer(payload)) return hello;

  reader.text(kMagic.size());
  Offer offer{reader.byte(), reader.u32(), reader.bytes<PublicKey>(), reader.bytes<Nonce>(),
              std::string(reader.shortText())};
  // Both sides hash the name, so it must be one that needs no cleaning.
  if (offer.name.empty() || offer.name != kit::printable(offer.name, kMaxNameLength)) {
    throw Malformed("a name that is empty, too long or not plain text");
  }
  if (offer.version == 0 || (sender == kHost && offer.version > kExtensionVersion)) {
    throw Malformed("a version of the protocol that was not offered");
  }
  if (sender == kHost) {
    offer.rules = readRules(reader, offer.version);
    offer.turnSeconds = reader.u16();
    offer.needsPassword = reader.byte() != 0;
    offer.salt = reader.bytes<kit::PasswordSalt>();
  }
  hello.offer = offer;
  return hello;
}

}  // namespace battleship::net
