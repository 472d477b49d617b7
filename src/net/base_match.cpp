#include "battleship/net/base_match.h"

#include <fmt/format.h>

#include "battleship/core/random.h"
#include "battleship/record/cheats.h"

namespace battleship::net {
namespace {

/// The original client rolls unprompted, and so shows its dialect before we have to guess.
constexpr std::chrono::milliseconds kWaitForFirstRoll{500};
constexpr std::uint64_t kRollLimit = 100;

}  // namespace

// A peer may send ahead of us; once it is ready, the rest keeps until our ships are placed.
bool BaseMatch::canReceive() const { return !peerIsReady_ || weAreReady_; }

void BaseMatch::receive(const Frame& frame) {
  if (record().end()) return;
  const Expected due = match().expected();
  switch (frame.type) {
    case FrameType::GameId: return requireInTurn(false, "GAME_ID", frame);
    case FrameType::Ready:
      requireInTurn(!peerIsReady_, "READY", frame);
      peerIsReady_ = true;
      return;
    case FrameType::Roll:
      requireInTurn(peerIsReady_ && !hasBegun() && !rolls_[peer()], "ROLL", frame);
      if (!dialect_) dialect_ = base::dialectOf(frame);
      rolls_[peer()] = base::readRoll(wire(), frame);
      return;
    case FrameType::Attack:
      requireInTurn(due.is(Expected::Kind::Call, peer()), "a shot", frame);
      return receiveAttack(base::readAttack(wire(), frame));
    case FrameType::Reply:
      requireInTurn(due.is(Expected::Kind::Answer, peer()), "an answer", frame);
      return receiveReply(base::readReply(wire(), frame));
    default:
      throw Malformed(fmt::format("a message of unknown type {}", static_cast<int>(frame.type)));
  }
}

void BaseMatch::requireInTurn(bool isInTurn, const char* message, const Frame& frame) const {
  if (!isInTurn) throw Malformed(fmt::format("{} out of turn", message));
  const bool hasGameId = frame.type == FrameType::Ready || frame.type == FrameType::Roll;
  if (hasGameId && base::readIds(frame).game != ids().game) {
    throw Malformed(
        fmt::format("{} for game {}, not {}", message, base::readIds(frame).game, ids().game));
  }
}

void BaseMatch::receiveAttack(GridPosition cell) {
  if (match().gridOf(peer()).isShot(cell)) {
    appendFromPeer(Repeat{peer(), cell});
    return send(base::replyFrame(wire(), {Shot{cell}, false}));
  }
  appendFromPeer(Call{peer(), {cell}});
  const Answer answer = record().nextAnswer(own());
  append(answer);
  send(base::replyFrame(wire(), {answer.shot, match().outcome().has_value()}));
  endIfDecided();
}

void BaseMatch::receiveReply(base::Reply reply) {
  reply.shot.position = match().unanswered().front();
  appendFromPeer(Answer{peer(), reply.shot});
  if (answersAreImpossible()) throw PeerFault(findCheat(record(), peer()).value().what);
  if (reply.attackerWon != match().outcome().has_value()) {
    throw PeerFault(fmt::format("{} gave an answer that no fleet allows: {}", peerName(),
                                reply.attackerWon
                                    ? "it says that you won, with ships still afloat"
                                    : "its last ship sank, but it says you have not won"));
  }
  endIfDecided();
}

void BaseMatch::advance(Time now) {
  if (hasBegun()) return;
  const bool sendsFirst = own() == kGuest;
  if (!weAreReady_ && record().fleets()[own()] && (sendsFirst || peerIsReady_)) {
    weAreReady_ = true;
    send(base::readyFrame(ids()));
  }
  if (!weAreReady_ || !peerIsReady_) return;
  if (sendsFirst && rollDue_ == kNever) {
    rollDue_ = dialect_ == Wire::Documented ? now : now + kWaitForFirstRoll;
  }
  roll(now);
}

Time BaseMatch::wakeTime() const { return hasBegun() || rolls_[own()] ? kNever : rollDue_; }

void BaseMatch::roll(Time now) {
  if (!rolls_[own()] && (rolls_[peer()] || now >= rollDue_)) {
    rolls_[own()] = drawRoll();
    send(base::rollFrame(wire(), ids(), *rolls_[own()]));
  }
  if (!rolls_.a || !rolls_.b) return;
  if (rolls_.a == rolls_.b) {
    rolls_ = {};
    if (own() == kGuest) rollDue_ = now;
    return roll(now);
  }
  append(Note{fmt::format("the rolls were {} and {}, in the {} dialect", *rolls_.a, *rolls_.b,
                          toString(wire()))});
  append(Start{rolls_.a > rolls_.b ? Side::A : Side::B});
}

// The original client aborts on a tie. It rolls its own id, which helps if its roll is late.
std::uint64_t BaseMatch::drawRoll() const {
  const std::uint64_t tie = rolls_[peer()].value_or(record().header().network->ids[peer()]);
  for (Random random(kit::randomSeed());;) {
    const std::uint64_t drawn = random.below(kRollLimit);
    if (dialect_ == Wire::Documented || drawn != tie) return drawn;
  }
}

void BaseMatch::fire(const Salvo& cells) {
  append(Call{own(), cells});
  send(base::attackFrame(wire(), ids(), cells.front()));
}

// The base protocol has no word for this: the peer sees the connection close.
void BaseMatch::forfeit(Ending reason) {
  append(Forfeit{own(), reason});
  endIfDecided();
}

void BaseMatch::useHint() {
  if (record().mayUseHint(own())) append(HintUsed{own()});
}

void BaseMatch::endIfDecided() {
  if (!match().outcome()) return;
  append(End{*match().outcome(), FairPlay::Unchecked, "the base protocol cannot prove answers"});
}

PeerMatch::Awaiting BaseMatch::awaiting() const {
  if (hasBegun()) return awaitingInPlay();
  if (!record().fleets()[own()]) return Awaiting::Nothing;
  return peerIsReady_ ? Awaiting::AutomaticReply : Awaiting::PlayerMove;
}

base::Ids BaseMatch::ids() const {
  const NetworkInfo& network = *record().header().network;
  return {network.ids[own()], network.game};
}

}  // namespace battleship::net
