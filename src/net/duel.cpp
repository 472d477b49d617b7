#include "battleship/net/duel.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"

namespace battleship::net {

void Duel::enter(const LogEntry& entry) {
  record_.apply(entry);
  shell_.log(entry);
}

void Duel::enterFromPeer(const LogEntry& entry) {
  try {
    enter(entry);
  } catch (const IllegalMove& refusal) {
    throw PeerFault(fmt::format("{} broke the rules: {}", peerName(), refusal.what()));
  }
}

bool Duel::answersAreImpossible() {
  return answers_.check(match().gridOf(own())) == Verdict::Impossible;
}

Duel::Awaiting Duel::awaitingInPlay() const {
  const Expected due = match().expected();
  if (due.is(Expected::Kind::Call, peer())) return Awaiting::Decision;
  return due.is(Expected::Kind::Answer, peer()) ? Awaiting::Reflex : Awaiting::Nothing;
}

}  // namespace battleship::net
