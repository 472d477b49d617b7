#include "battleship/net/peer_match.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"

namespace battleship::net {

void PeerMatch::append(const LogEntry& entry) {
  record_.apply(entry);
  io_.log(record_.entries().back());
}

void PeerMatch::appendFromPeer(const LogEntry& entry) {
  try {
    append(entry);
  } catch (const IllegalMove& refusal) {
    throw PeerFault(fmt::format("{} broke the rules: {}", peerName(), refusal.what()));
  }
}

bool PeerMatch::answersAreImpossible() {
  return answers_.check(match().gridOf(own())) == Verdict::Impossible;
}

PeerMatch::Awaiting PeerMatch::awaitingInPlay() const {
  const Expected due = match().expected();
  if (due.is(Expected::Kind::Call, peer())) return Awaiting::PlayerMove;
  return due.is(Expected::Kind::Answer, peer()) ? Awaiting::AutomaticReply : Awaiting::Nothing;
}

}  // namespace battleship::net
