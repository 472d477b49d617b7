#include "battleship/net/handshake.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/net/base_messages.h"
#include "battleship/net/encryption.h"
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

}  // namespace

Identity::Identity(SessionOptions chosen, const kit::SigningKey& signingKey)
    : options(std::move(chosen)), key(signingKey) {
  if (options.side != kHost || options.password.empty()) return;
  salt = randomBytes<kit::PasswordSalt>();
  passwordKey = kit::stretchPassword(options.password, salt);
}

bool awaitsFirstMove(const MatchRecord& match) {
  return match.header().owner == kHost && match.usesCommitments() && match.header().round == 1 &&
         !match.end() && messagesFrom(match, kGuest) == 0;
}

Handshake::Handshake(const Identity& identity, OpponentSeat seat)
    : identity_(identity), seat_(seat), passwordKey_(identity.passwordKey) {
  if (side() == kGuest) sendHello(!identity.options.dialect);
}

std::optional<Peer> Handshake::receive(std::string_view bytes, OpponentSeat seat) try {
  seat_ = seat;
  channel_.feed(bytes);
  while (const auto type = channel_.nextType()) {
    const bool skipsHello = !theirs_ && type == FrameType::Ready;
    const bool isRefusal = (side() == kGuest || theirs_) && type == FrameType::Error;
    if (type != typeDue() && !skipsHello && !isRefusal) {
      throw Malformed("bytes of another protocol");
    }

    const auto frame = channel_.next();
    if (!frame) break;
    if (isRefusal) receiveError(*frame);
    if (skipsHello) return acceptWithoutHello(*frame);
    if (type == FrameType::Proof) return receiveProof(*frame);
    type == FrameType::Rules ? receiveRules(*frame) : receiveHello(*frame);
    if (!isExtended_) {
      return Peer{.hello = {theirs_->client, theirs_->game},
                  .madeOffer = theirs_->offer.has_value()};
    }
  }
  return std::nullopt;
} catch (const Malformed& garbage) {
  if (!isExtended_) throw;
  const std::string toThem = fmt::format("it was sent {}", garbage.what());
  if (side() == kGuest) sendError(toThem);
  refuse(fmt::format("it sent {}", garbage.what()), toThem);
}

FrameType Handshake::typeDue() const {
  if (!theirs_) return FrameType::GameId;
  return side() == kGuest && !hostsRules_ ? FrameType::Rules : FrameType::Proof;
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
                   .turnSeconds = static_cast<std::uint16_t>(options.turnClock.count()),
                   .needsPassword = needsPassword_,
                   .salt = identity_.salt};
  }
  const Frame frame = helloFrame(hello, side());
  helloPayloads_[side()] = frame.payload;
  channel_.queue(frame.encoded());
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
  if (isExtended_) requireCurrentVersion();
  requireOpponent();
  if (!isExtended_) return side() == kHost ? sendHello(false) : requireWantedRules(base::rules());

  const Secret shared = sharedSecret(identity_.key, theirs_->offer->key);
  if (side() == kHost) sendHello(true);
  channel_.encrypt(connectionKeys(shared, helloPayloads_), side());
  if (side() == kHost) {
    channel_.queue(Frame{FrameType::Rules, rulesText(options.rules.value_or(Rules{}))}.encoded());
  }
}

// A guest's PROOF takes the seat, so whatever makes it decline must be found before that.
void Handshake::receiveRules(const Frame& frame) {
  const SessionOptions& options = identity_.options;
  hostsRules_ = parseRulesText(frame.payload);
  requireWantedRules(*hostsRules_);
  try {
    if (seat_.match == nullptr) requireFleetFits(*hostsRules_);
  } catch (const InputError& error) {
    throw Refusal(fmt::format("cannot play by the host's {}", error.what()));
  }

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

void Handshake::receiveError(const Frame& frame) const {
  const std::string why = kit::truncated(frame.payload, kMaxPayload);
  if (side() == kHost) throw Refusal("it left, saying: " + why);
  // Our hello was accepted, so it is the proof of the password that was not.
  throw Refusal("the host refused: " + why,
                needsPassword_ ? FailureKind::Password : FailureKind::Other);
}

// The ERROR goes in the clear and in place of the next frame, since an older peer reads no other.
void Handshake::requireCurrentVersion() {
  const int version = theirs_->offer->version;
  if (version >= kExtensionVersion) return;
  sendError(
      fmt::format("your release is too old: it speaks version {} of the protocol, which is not "
                  "encrypted. Upgrade to battleship 2.0 or later; an unfinished match can then "
                  "be resumed",
                  version));
  throw Refusal(
      fmt::format("{} release is too old: it speaks version {} of the protocol, which is not "
                  "encrypted, and must upgrade to battleship 2.0 or later",
                  side() == kHost ? "its" : "the host's", version));
}

void Handshake::requireWantedRules(const Rules& rules) {
  const auto& wanted = identity_.options.rules;
  if (!wanted || *wanted == rules) return;
  if (isExtended_) sendError(fmt::format("it plays only the rules '{}'", toString(*wanted)));
  throw Refusal(fmt::format("the host {} the rules '{}', but --rules asked for '{}'",
                            isExtended_ ? "plays" : "speaks the base protocol, which plays only",
                            toString(rules), toString(*wanted)),
                FailureKind::Input);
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
  const bool keepsRules = isExtended_ || options.dialect;
  if (seat_.match != nullptr && !isReturning() && !(seat_.isOpen && keepsRules)) {
    refuse("it is not the opponent of this match",
           "its match has begun; if the seat is yours, 'battleship resume' takes it back");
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
  channel_.queue(writer.frame(FrameType::Proof).encoded());
}

Peer Handshake::receiveProof(const Frame& frame) {
  // Another guest may have taken the seat since this one's hello.
  requireOpponent();
  PayloadReader reader(frame.payload);
  const auto round = static_cast<int>(reader.u32());
  Peer peer{.hello = *theirs_,
            .rules = hostsRules_,
            .received = reader.u16(),
            .madeOffer = true,
            .isReturning = isReturning()};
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

void Handshake::sendError(std::string_view why) {
  channel_.queue(Frame{FrameType::Error, kit::truncated(why, kMaxPayload)}.encoded());
}

// A base peer aborts on a frame that it does not know, so it is told nothing.
void Handshake::refuse(const std::string& toUs, const std::string& toThem) {
  if (side() == kHost && isExtended_) sendError(toThem);
  throw Refusal(side() == kHost ? toUs : "the host is not the one wanted: " + toUs);
}

}  // namespace battleship::net
