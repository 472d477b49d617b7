#include "battleship/net/pledged_duel.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/net/match_messages.h"
#include "battleship/record/cheats.h"
#include "battleship/record/proofs.h"

namespace battleship::net {

void PledgedDuel::receive(const Frame& frame) {
  if (record().end() || (hasChallenged() && frame.type != FrameType::Reveal)) return;
  if (frame.type == FrameType::Challenge) return hearChallenge();
  if (frame.type != FrameType::Done) return hear(entryFor(frame, peer(), record()));
  if (!isSignedByBoth(record())) throw Malformed("DONE out of turn");
  peerIsDone_ = true;
}

void PledgedDuel::speak(const LogEntry& entry) {
  const int moves = match().moves();
  enter(entry);
  send(messageFor(entry, record().header(), moves));
}

void PledgedDuel::hear(const LogEntry& entry) {
  const auto* signing = std::get_if<Signed>(&entry);
  if (signing != nullptr && record().pledges(own()).signature &&
      !isSignedBy(*record().header().players[peer()].key, transcript(record()),
                  signing->signature)) {
    throw PeerFault(peerName() + " signed another match than the one played here");
  }
  enterFromPeer(entry);

  if (std::holds_alternative<RollRevealed>(entry)) punishAnyCheat();
  if (std::holds_alternative<HintUsed>(entry)) {
    shell().tell(Message::Kind::Notice, peerName() + " used a hint.");
  }
  if (std::holds_alternative<Answer>(entry) && !match().outcome() && answersAreImpossible()) {
    enter(Forfeit{peer(), Ending::Cheat});
    send({FrameType::Challenge, ""});
  }
}

// Our answers are true. Showing the fleet lets the peer see which were changed on the way, and
// ends the match, since it could not go on with the fleet known.
void PledgedDuel::hearChallenge() {
  if (!hasBegun()) throw Malformed("CHALLENGE out of turn");
  if (!match().outcome()) enter(Forfeit{peer(), Ending::ProtocolFault});
  revealFleet();
  throw PeerFault(peerName() + " says that no fleet allows your answers, but they were all true");
}

void PledgedDuel::advance(Time /*now*/) {
  if (record().end()) return;
  if (!match().outcome()) {
    pledge();
    while (match().expected().is(Expected::Kind::Answer, own())) speak(record().nextAnswer(own()));
  }
  if (resigning_ && canResign()) speak(Forfeit{own(), *resigning_});
  if (match().outcome()) prove();
}

// Each step waits for the peer's step before it, so neither side knows more when it is bound.
void PledgedDuel::pledge() {
  const LogHeader& header = record().header();
  const Pledges& ours = record().pledges(own());
  const Pledges& theirs = record().pledges(peer());
  const auto& fleet = record().fleets()[own()];
  if (fleet && !ours.fleetCommitment) {
    speak(FleetCommitted{own(), fleetCommitment(header, own(), *fleet, secretFor("salt"))});
  }
  if (ours.fleetCommitment && theirs.fleetCommitment && !ours.rollCommitment) {
    speak(RollCommitted{own(), rollCommitment(header, own(), secretFor("roll"))});
  }
  if (ours.rollCommitment && theirs.rollCommitment && !ours.roll) {
    speak(RollRevealed{own(), secretFor("roll")});
  }
  if (ours.roll && theirs.roll && !hasBegun()) enter(Start{firstToFire(record())});
}

void PledgedDuel::prove() {
  const Outcome outcome = *match().outcome();
  if (!hasBegun()) return finish({outcome, FairPlay::Unchecked, "it ended before the first shot"});
  if (!hasChallenged()) revealFleet();
  if (!record().pledges(peer()).reveal) return;

  if (!record().pledges(own()).signature) {
    punishAnyCheat();
    speak(Signed{own(), key_.sign(transcript(record()))});
  }
  if (isSignedByBoth(record()) && !std::exchange(weAreDone_, true)) send({FrameType::Done, ""});
  // Ending only now leaves the log open for as long as the peer may need our signature again.
  if (peerIsDone_) finish({outcome, FairPlay::Proved});
}

void PledgedDuel::revealFleet() {
  if (record().pledges(own()).reveal) return;
  speak(FleetRevealed{own(), *record().fleets()[own()], secretFor("salt")});
}

void PledgedDuel::forfeit(Ending reason) {
  if (match().outcome()) throw IllegalMove("the match is over");
  resigning_ = reason;
}

// Not while a roll or an answer is on its way, or the two logs would end on different moves.
bool PledgedDuel::canResign() const {
  const Expected::Kind due = match().expected().kind;
  return due == Expected::Kind::Call ||
         (due == Expected::Kind::Start && !record().pledges(own()).rollCommitment);
}

void PledgedDuel::useHint() {
  if (record().mayUseHint(own()) && !match().outcome()) speak(HintUsed{own()});
}

bool PledgedDuel::abandon(const std::string& why) {
  if (record().end()) return false;
  if (!match().outcome()) {
    enter(Note{why});
    return true;
  }
  if (hasChallenged()) punishAnyCheat();
  const bool isProved = isSignedByBoth(record());
  finish(isProved ? End{*match().outcome(), FairPlay::Proved}
                  : End{*match().outcome(), FairPlay::Unchecked, why});
  return !isProved;
}

void PledgedDuel::claimTimeWin() {
  enter(Forfeit{peer(), Ending::Timeout});
  throw PeerFault(peerName() + " ran out of time, and did not give up the match");
}

void PledgedDuel::catchUp(int received) {
  const std::vector<Frame> messages = allMessagesOf(record(), own());
  if (received > std::ssize(messages)) {
    throw PeerFault(
        fmt::format("{} has moves of yours that this log lacks: is it an old copy?", peerName()));
  }
  for (const Frame& message : std::span(messages).subspan(static_cast<std::size_t>(received))) {
    send(message);
  }
  weAreDone_ = false;
}

void PledgedDuel::punishAnyCheat() {
  const auto cheat = findCheat(record(), peer());
  if (!cheat) return;
  finish({{own(), Ending::Cheat}, FairPlay::Violated, cheat->what});
  throw PeerFault("fair play was violated: " + cheat->what);
}

void PledgedDuel::finish(End end) {
  end.seal = key_.sign(sealDigest(shell().logHash(), end));
  enter(end);
}

Duel::Awaiting PledgedDuel::awaiting() const {
  if (record().end()) return Awaiting::Nothing;
  if (match().outcome()) return Awaiting::Reflex;
  if (hasBegun()) return awaitingInPlay();
  return record().pledges(own()).rollCommitment ? Awaiting::Reflex : Awaiting::Decision;
}

bool PledgedDuel::hasChallenged() const {
  return match().outcome() == Outcome{own(), Ending::Cheat};
}

bool PledgedDuel::hasBegun() const {
  return !record().events().empty() && std::holds_alternative<Start>(record().events().front());
}

// Derived from the key, so that resuming needs no other secret.
Secret PledgedDuel::secretFor(std::string_view purpose) const {
  return keyedHashOf(key_.seed(), fmt::format("{} {}", purpose, toHex(matchId(record().header()))));
}

}  // namespace battleship::net
