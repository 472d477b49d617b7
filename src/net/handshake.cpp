#include "battleship/net/handshake.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/net/match_messages.h"
#include "battleship/record/proofs.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

template <typename Bytes>
Bytes randomBytes() {
  Bytes bytes{};
  std::copy_n(kit::randomSecret().begin(), bytes.size(), bytes.begin());
  return bytes;
}

std::string hexOf(std::string_view bytes) {
  return kit::toHex({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

}  // namespace

Identity::Identity(SessionOptions chosen, const kit::SigningKey& signingKey)
    : options(std::move(chosen)), key(signingKey) {
  if (options.side != kHost || options.password.empty()) return;
  salt = randomBytes<kit::PasswordSalt>();
  passwordKey = kit::stretchPassword(options.password, salt);
}

bool awaitsFirstMove(const MatchRecord& match) {
  return match.header().owner == kHost && match.isPledged() && match.header().round == 1 &&
         !match.end() && messagesFrom(match, kGuest) == 0;
}

Handshake::Handshake(const Identity& identity, OpponentSeat seat)
    : identity_(identity), seat_(seat), passwordKey_(identity.passwordKey) {
  if (side() == kGuest) sendHello(!identity.options.dialect);
}

std::optional<Peer> Handshake::advance(FrameReader& frames, OpponentSeat seat) {
  seat_ = seat;
  try {
    return receiveAll(frames);
  } catch (const Malformed& garbage) {
    if (!isExtended_) throw;
    const std::string toThem = fmt::format("it was sent {}", garbage.what());
    if (side() == kGuest) output_ += Frame{FrameType::Error, toThem}.encoded();
    refuse(fmt::format("it sent {}", garbage.what()), toThem);
  }
}

std::optional<Peer> Handshake::receiveAll(FrameReader& frames) {
  while (const auto type = frames.nextType()) {
    const FrameType due = theirs_ ? FrameType::Proof : FrameType::GameId;
    const bool skipsHello = !theirs_ && type == FrameType::Ready;
    const bool isRefusal = side() == kGuest && type == FrameType::Error;
    if (type != due && !skipsHello && !isRefusal) throw Malformed("bytes of another protocol");

    const auto frame = frames.next();
    if (!frame) break;
    if (isRefusal) {
      // Our hello was accepted, so it is the proof of the password that was not.
      throw Refusal("the host refused: " + kit::truncated(frame->payload, kMaxPayload),
                    needsPassword_ ? FailureKind::Password : FailureKind::Other);
    }
    if (theirs_) return receiveProof(*frame);
    if (skipsHello) return acceptWithoutHello(*frame);
    receiveHello(*frame);
    if (!isExtended_) return Peer{{theirs_->client, theirs_->game}};
  }
  return std::nullopt;
}

void Handshake::sendHello(bool extended) {
  const SessionOptions& options = identity_.options;
  Hello hello{options.id, options.game};
  if (extended) {
    needsPassword_ = passwordKey_ && !isReturning();
    hello.offer = {.features = featuresOf(options),
                   .key = identity_.key.publicKey(),
                   .nonce = randomBytes<Nonce>(),
                   .name = options.player.name,
                   .rules = options.rules.value_or(Rules{}),
                   .turnSeconds = static_cast<std::uint16_t>(options.turnClock.count()),
                   .needsPassword = needsPassword_,
                   .salt = identity_.salt};
    if (side() == kHost)
      hello.offer->version = static_cast<std::uint8_t>(hello.offer->rules.version());
  }
  const Frame frame = helloFrame(hello, side());
  helloPayloads_[side()] = frame.payload;
  output_ += frame.encoded();
}

// The original client, built with NDEBUG, neither sends nor reads a GAME_ID. A host can play on,
// but a guest has sent one already, which that client takes for READY.
Peer Handshake::acceptWithoutHello(const Frame& ready) {
  if (side() == kGuest) {
    throw Refusal(
        "the host skipped GAME_ID and opened with READY, as the original client does when built "
        "with NDEBUG; build it without NDEBUG, or let it join you");
  }
  PayloadReader reader(ready.payload);
  theirs_ = Hello{reader.u32(), reader.u32()};
  requireOpponent();
  return {.hello = *theirs_, .isReady = true};
}

void Handshake::receiveHello(const Frame& frame) {
  const SessionOptions& options = identity_.options;
  isExtended_ = hasOffer(frame.payload) && !options.dialect;
  theirs_ = parseHello(frame.payload, other(side()));
  helloPayloads_[other(side())] = frame.payload;
  requireOpponent();
  if (side() == kHost) return sendHello(isExtended_);
  if (!isExtended_) return;

  const Offer& offer = *theirs_->offer;
  needsPassword_ = offer.needsPassword;
  if (needsPassword_ && options.password.empty()) {
    throw Refusal("that game has a password: give it with --password", FailureKind::Password);
  }
  // A host that has seated us, though its proof was lost, asks no more but still proves itself.
  if (needsPassword_ || (seat_.match == nullptr && !options.password.empty())) {
    passwordKey_ = kit::stretchPassword(options.password, offer.salt);
  }
  sendProof(seat_.match != nullptr ? seat_.match->header().round : 0);
}

bool Handshake::isReturning() const {
  return seat_.match != nullptr && isExtended_ &&
         theirs_->offer->key == seat_.match->header().players[other(side())].key;
}

void Handshake::requireOpponent() {
  const SessionOptions& options = identity_.options;
  if (theirs_->game != options.game) {
    refuse(fmt::format("its game id is {}, not {}", theirs_->game, options.game),
           fmt::format("its game id is not {}; both sides need the same --game", theirs_->game));
  }
  // A base peer could change the rules, under a host who is placing ships by them.
  if (seat_.match != nullptr && !isReturning() && !(seat_.isOpen && isExtended_)) {
    refuse("it is not the opponent of this match",
           "its match has begun; if the seat is yours, 'battleship resume' takes it back");
  }
  const Rules rules = options.rules.value_or(Rules{});
  if (side() == kHost && isExtended_ && theirs_->offer->version < rules.version()) {
    refuse("its release is too old for " + newerThanV1(rules),
           fmt::format("its rules have {}, which takes a newer release than yours",
                       newerThanV1(rules)));
  }
  if (identity_.passwordKey && !isExtended_) {
    refuse("it speaks the base protocol, which has no password", "");
  }
}

void Handshake::sendProof(int round) {
  const int received = round > 0 ? messagesFrom(*seat_.match, other(side())) : 0;
  const Digest digest = proofDigest(side(), round, received);
  PayloadWriter writer;
  writer.integer(static_cast<std::uint64_t>(round), 4);
  writer.integer(static_cast<std::uint64_t>(received), 2).bytes(identity_.key.sign(digest));
  writer.bytes(passwordKey_ ? kit::keyedHashOf(*passwordKey_, kit::toHex(digest)) : Digest{});
  output_ += writer.frame(FrameType::Proof).encoded();
}

Peer Handshake::receiveProof(const Frame& frame) {
  // Another guest may have taken the seat since this one's hello.
  requireOpponent();
  PayloadReader reader(frame.payload);
  const auto round = static_cast<int>(reader.u32());
  Peer peer{.hello = *theirs_, .received = reader.u16(), .isReturning = isReturning()};
  const auto signature = reader.bytes<Signature>();
  const auto passwordProof = reader.bytes<Digest>();

  const Digest digest = proofDigest(other(side()), round, peer.received);
  peer.knowsPassword =
      passwordKey_ &&
      kit::sameDigest(passwordProof, kit::keyedHashOf(*passwordKey_, kit::toHex(digest)));
  if (needsPassword_ && !peer.knowsPassword)
    refuse("its password is wrong", "the password is wrong");
  if (!kit::isSignedBy(theirs_->offer->key, digest, signature)) {
    refuse("it could not prove its key", "the proof of the key is wrong");
  }
  // A guest that never got our first proof does not know that it has the seat.
  const bool mayBeNew = !peer.isReturning || awaitsFirstMove(*seat_.match);
  if (!(round == 0 && mayBeNew) && !(peer.isReturning && round == seat_.match->header().round)) {
    refuse("it is in another match", "it is in another match");
  }
  if (side() == kHost) sendProof(round);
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
