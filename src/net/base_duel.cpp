#include "battleship/net/base_duel.h"

#include <fmt/core.h>

#include "battleship/core/random.h"
#include "battleship/record/cheats.h"

namespace battleship::net {
namespace {

/// The original client rolls unprompted, and so shows its dialect before we have to guess.
constexpr std::chrono::milliseconds kWaitForFirstRoll{500};
constexpr std::uint64_t kRollLimit = 100;

}  // namespace

// A peer may send ahead of us; once it is ready, the rest keeps until our ships are placed.
bool BaseDuel::canReceive() const { return !peerIsReady_ || weAreReady_; }

void BaseDuel::receive(const Frame& frame) {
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
      return hearRoll(frame);
    case FrameType::Attack:
      requireInTurn(due.is(Expected::Kind::Call, peer()), "a shot", frame);
      return hearAttack(base::readAttack(wire(), frame));
    case FrameType::Reply:
      requireInTurn(due.is(Expected::Kind::Answer, peer()), "an answer", frame);
      return hearReply(base::readReply(wire(), frame));
    default:
      throw Malformed(fmt::format("a message of unknown type {}", static_cast<int>(frame.type)));
  }
}

void BaseDuel::requireInTurn(bool isInTurn, const char* message, const Frame& frame) const {
  if (!isInTurn) throw Malformed(fmt::format("{} out of turn", message));
  const bool hasGameId = frame.type == FrameType::Ready || frame.type == FrameType::Roll;
  if (hasGameId && base::readIds(frame).game != ids().game) {
    throw Malformed(
        fmt::format("{} for game {}, not {}", message, base::readIds(frame).game, ids().game));
  }
}

void BaseDuel::hearRoll(const Frame& frame) {
  if (!dialect_) dialect_ = base::dialectOf(frame);
  rolls_[peer()] = base::readRoll(wire(), frame);
}

void BaseDuel::hearAttack(GridPosition cell) {
  if (match().gridOf(peer()).isShot(cell)) {
    enterFromPeer(Repeat{peer(), cell});
    return send(base::replyFrame(wire(), {Shot{cell}, false}));
  }
  enterFromPeer(Call{peer(), {cell}});
  const Answer answer = record().nextAnswer(own());
  enter(answer);
  send(base::replyFrame(wire(), {answer.shot, match().outcome().has_value()}));
  endIfDecided();
}

void BaseDuel::hearReply(base::Reply reply) {
  reply.shot.position = match().unanswered().front();
  enterFromPeer(Answer{peer(), reply.shot});
  if (answersAreImpossible()) throw PeerFault(findCheat(record(), peer()).value().what);
  if (reply.attackerWon != match().outcome().has_value()) {
    throw PeerFault(fmt::format("{} gave an answer that no fleet allows: {}", peerName(),
                                reply.attackerWon
                                    ? "it says that you won, with ships still afloat"
                                    : "its last ship sank, but it says you have not won"));
  }
  endIfDecided();
}

void BaseDuel::advance(Time now) {
  if (hasBegun()) return;
  const bool speaksFirst = own() == kGuest;
  if (!weAreReady_ && record().fleets()[own()] && (speaksFirst || peerIsReady_)) {
    weAreReady_ = true;
    send(base::readyFrame(ids()));
  }
  if (!weAreReady_ || !peerIsReady_) return;
  if (speaksFirst && rollDue_ == kNever) {
    rollDue_ = dialect_ == Wire::Documented ? now : now + kWaitForFirstRoll;
  }
  roll(now);
}

Time BaseDuel::wakeTime() const { return hasBegun() || rolls_[own()] ? kNever : rollDue_; }

void BaseDuel::roll(Time now) {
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
  enter(Note{fmt::format("the rolls were {} and {}, in the {} dialect", *rolls_.a, *rolls_.b,
                         toString(wire()))});
  enter(Start{rolls_.a > rolls_.b ? Side::A : Side::B});
}

// The original client aborts on a tie. It rolls its own id, which helps if its roll is late.
std::uint64_t BaseDuel::drawRoll() const {
  const std::uint64_t tie = rolls_[peer()].value_or(record().header().network->ids[peer()]);
  for (Random random(randomSeed());;) {
    const std::uint64_t drawn = random.below(kRollLimit);
    if (dialect_ == Wire::Documented || drawn != tie) return drawn;
  }
}

void BaseDuel::fire(const Salvo& cells) {
  enter(Call{own(), cells});
  send(base::attackFrame(wire(), ids(), cells.front()));
}

// The base protocol has no word for this: the peer sees the connection close.
void BaseDuel::forfeit(Ending reason) {
  enter(Forfeit{own(), reason});
  endIfDecided();
}

void BaseDuel::useHint() {
  if (record().mayUseHint(own())) enter(HintUsed{own()});
}

bool BaseDuel::abandon(const std::string& why) {
  if (record().end()) return false;
  enter(Note{why});
  return true;
}

void BaseDuel::endIfDecided() {
  if (!match().outcome()) return;
  enter(End{*match().outcome(), FairPlay::Unchecked, "the base protocol cannot prove answers"});
}

Duel::Awaiting BaseDuel::awaiting() const {
  if (hasBegun()) return awaitingInPlay();
  if (!record().fleets()[own()]) return Awaiting::Nothing;
  return peerIsReady_ ? Awaiting::Reflex : Awaiting::Decision;
}

base::Ids BaseDuel::ids() const {
  const NetworkInfo& network = *record().header().network;
  return {network.ids[own()], network.game};
}

}  // namespace battleship::net
