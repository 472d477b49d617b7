#include "battleship/net/handshake.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/net/match_messages.h"
#include "battleship/record/proofs.h"

namespace battleship::net {
namespace {

template <typename Bytes>
Bytes randomBytes() {
  Bytes bytes{};
  std::copy_n(randomSecret().begin(), bytes.size(), bytes.begin());
  return bytes;
}

std::string hexOf(std::string_view bytes) {
  return toHex({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

}  // namespace

Identity::Identity(Settings settings, const SigningKey& key)
    : settings_(std::move(settings)), key_(key) {
  if (settings_.side != kHost || settings_.password.empty()) return;
  salt_ = randomBytes<PasswordSalt>();
  passwordKey_ = stretchPassword(settings_.password, salt_);
}

Handshake::Handshake(const Identity& identity, const MatchRecord* seated) : identity_(identity) {
  if (side() == kGuest) sendHello(!identity.settings().dialect, seated);
}

std::optional<Peer> Handshake::advance(FrameReader& frames, const MatchRecord* seated) {
  while (const auto type = frames.nextType()) {
    const FrameType due = theirs_ ? FrameType::Proof : FrameType::GameId;
    const bool skipsHello = !theirs_ && type == FrameType::Ready;
    const bool isRefusal = side() == kGuest && type == FrameType::Error;
    if (type != due && !skipsHello && !isRefusal) throw Malformed("bytes of another protocol");

    const auto frame = frames.next();
    if (!frame) break;
    if (isRefusal) throw Refusal("the host refused: " + fitted(frame->payload, kMaxPayload));
    if (theirs_) return hearProof(*frame, seated);
    if (skipsHello) return acceptWithoutHello(*frame, seated);
    hearHello(*frame, seated);
    if (!isExtended_) return Peer{{theirs_->client, theirs_->game}};
  }
  return std::nullopt;
}

void Handshake::sendHello(bool extended, const MatchRecord* seated) {
  const Settings& settings = identity_.settings();
  Hello hello{settings.id, settings.game};
  if (extended) {
    hello.offer = {.features = featuresOf(settings),
                   .key = identity_.key().publicKey(),
                   .nonce = randomBytes<Nonce>(),
                   .name = settings.player.name,
                   .rules = settings.rules.value_or(Rules{}),
                   .turnSeconds = static_cast<std::uint16_t>(settings.turnClock.count()),
                   .needsPassword = seated == nullptr && identity_.passwordKey(),
                   .salt = identity_.salt()};
    if (hello.offer->needsPassword) passwordKey_ = identity_.passwordKey();
  }
  const Frame frame = helloFrame(hello, side());
  helloPayloads_[side()] = frame.payload;
  output_ += frame.encoded();
}

// The original client, built with NDEBUG, neither sends nor reads a GAME_ID. A host can play on,
// but a guest has sent one already, which that client takes for READY.
Peer Handshake::acceptWithoutHello(const Frame& ready, const MatchRecord* seated) {
  if (side() == kGuest) {
    throw Refusal(
        "the host skipped GAME_ID and opened with READY, as the original client does when built "
        "with NDEBUG; build it without NDEBUG, or let it join you");
  }
  PayloadReader reader(ready.payload);
  theirs_ = Hello{reader.u32(), reader.u32()};
  requireOpponent(seated);
  return {.hello = *theirs_, .isReady = true};
}

void Handshake::hearHello(const Frame& frame, const MatchRecord* seated) {
  const Settings& settings = identity_.settings();
  theirs_ = parseHello(frame.payload, other(side()));
  helloPayloads_[other(side())] = frame.payload;
  isExtended_ = theirs_->offer && !settings.dialect;
  requireOpponent(seated);
  if (side() == kHost) return sendHello(isExtended_, seated);
  if (!isExtended_) return;

  if (theirs_->offer->needsPassword) {
    if (settings.password.empty()) {
      throw Refusal("that game has a password: give it with --password");
    }
    passwordKey_ = stretchPassword(settings.password, theirs_->offer->salt);
  }
  sendProof(seated);
}

void Handshake::requireOpponent(const MatchRecord* seated) {
  const Settings& settings = identity_.settings();
  if (theirs_->game != settings.game) {
    refuse(fmt::format("its game id is {}, not {}", theirs_->game, settings.game),
           fmt::format("its game id is not {}; both sides need the same --game", theirs_->game));
  }
  if (seated != nullptr &&
      (!isExtended_ || theirs_->offer->key != seated->header().players[other(side())].key)) {
    refuse("it is not the opponent of this match",
           "its match has begun; if the seat is yours, 'battleship resume' takes it back");
  }
  if (identity_.passwordKey() && !isExtended_) {
    refuse("it speaks the base protocol, which has no password", "");
  }
}

void Handshake::sendProof(const MatchRecord* seated) {
  const int round = seated != nullptr ? seated->header().round : 0;
  const int received = seated != nullptr ? messagesFrom(*seated, other(side())) : 0;
  const Digest digest = proofDigest(side(), round, received);
  PayloadWriter writer;
  writer.integer(static_cast<std::uint64_t>(round), 4);
  writer.integer(static_cast<std::uint64_t>(received), 2).bytes(identity_.key().sign(digest));
  writer.bytes(passwordKey_ ? keyedHashOf(*passwordKey_, toHex(digest)) : Digest{});
  output_ += writer.frame(FrameType::Proof).encoded();
}

Peer Handshake::hearProof(const Frame& frame, const MatchRecord* seated) {
  // Another guest may have taken the seat since this one's hello.
  requireOpponent(seated);
  PayloadReader reader(frame.payload);
  Peer peer{*theirs_, static_cast<int>(reader.u32()), reader.u16()};
  const auto signature = reader.bytes<Signature>();
  const auto passwordProof = reader.bytes<Digest>();

  const Digest digest = proofDigest(other(side()), peer.round, peer.received);
  if (passwordKey_ && !sameDigest(passwordProof, keyedHashOf(*passwordKey_, toHex(digest)))) {
    refuse("its password is wrong", "the password is wrong");
  }
  if (!isSignedBy(theirs_->offer->key, digest, signature)) {
    refuse("it could not prove its key", "the proof of the key is wrong");
  }
  if (peer.round != (seated != nullptr ? seated->header().round : 0)) {
    refuse("it is in another match", "it is in another match");
  }
  if (side() == kHost) sendProof(seated);
  return peer;
}

// Both hellos carry a fresh nonce, so a proof overheard on one connection is no use on another.
Digest Handshake::proofDigest(Side prover, int round, int received) const {
  return hashOfLines("seat",
                     {toString(prover), hexOf(helloPayloads_[kGuest]), hexOf(helloPayloads_[kHost]),
                      std::to_string(round), std::to_string(received)});
}

// A base peer aborts on a frame that it does not know, so it is told nothing.
void Handshake::refuse(const std::string& toUs, const std::string& toThem) {
  if (side() == kHost && isExtended_) output_ += Frame{FrameType::Error, toThem}.encoded();
  throw Refusal(side() == kHost ? toUs : "the host is not the one wanted: " + toUs);
}

}  // namespace battleship::net
