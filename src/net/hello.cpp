#include "battleship/net/hello.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::string_view kMagic = "BSHP";

}  // namespace

Frame helloFrame(const Hello& hello, Side sender) {
  PayloadWriter writer;
  writer.integer(hello.client, 4).integer(hello.game, 4);
  if (const auto& offer = hello.offer) {
    writer.text(kMagic).byte(offer->version).integer(offer->features, 4);
    writer.bytes(offer->key).bytes(offer->nonce).shortText(offer->name);
    if (sender == kHost) {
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
  Offer& offer = hello.offer.emplace(Offer{.version = reader.byte()});
  if (offer.version < kExtensionVersion) return hello;
  if (sender == kHost && offer.version > kExtensionVersion) {
    throw Malformed("a version of the protocol that was not offered");
  }
  offer.features = reader.u32();
  offer.key = reader.bytes<PublicKey>();
  offer.nonce = reader.bytes<Nonce>();
  offer.name = reader.shortText();
  // Both sides hash the name, so it must be one that needs no cleaning.
  if (offer.name.empty() || offer.name != kit::printable(offer.name, kMaxNameLength)) {
    throw Malformed("a name that is empty, too long or not plain text");
  }
  if (sender == kHost) {
    offer.turnSeconds = reader.u16();
    offer.needsPassword = reader.byte() != 0;
    offer.salt = reader.bytes<kit::PasswordSalt>();
  }
  return hello;
}

std::string rulesText(const Rules& rules) { return allKeys(rules, ','); }

Rules parseRulesText(std::string_view text) {
  Rules rules;
  try {
    rules = Rules::parse(text);
  } catch (const InputError& error) {
    throw Malformed(fmt::format("rules that this release does not know ({})", error.what()));
  }
  // A key that is left out would get our default, which may not be the sender's.
  if (text != rulesText(rules)) throw Malformed("rules that do not give each key once, in order");
  return rules;
}

}  // namespace battleship::net
