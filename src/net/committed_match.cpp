#include "battleship/net/committed_match.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/net/match_messages.h"
#include "battleship/record/cheats.h"
#include "battleship/record/proofs.h"

namespace battleship::net {
namespace {

/// Stands in the log for a resignation that cannot be sent yet, so that a restart does not undo it.
std::string resignationNote(Ending reason) {
  return fmt::format("this side gives up ({}) once the peer has replied", toString(reason));
}

std::optional<Ending> notedResignation(const MatchRecord& record) {
  for (const LogEntry& entry : record.entries()) {
    const auto* note = std::get_if<Note>(&entry);
    if (note == nullptr) continue;
    const std::size_t start = note->text.find('(') + 1;
    const auto reason = parseEnding(note->text.substr(start, note->text.find(')') - start));
    if (reason && note->text == resignationNote(*reason)) return reason;
  }
  return std::nullopt;
}

}  // namespace

CommittedMatch::CommittedMatch(SessionIo& io, table::Table& table, const kit::SigningKey& key)
    : PeerMatch(io, table, key), resigning_(notedResignation(record())) {}

void CommittedMatch::receive(const Frame& frame) {
  if (record().end() || (hasChallenged() && frame.type != FrameType::Reveal)) return;
  if (frame.type == FrameType::Challenge) return receiveChallenge();
  if (frame.type != FrameType::Done) return receiveEntry(entryFor(frame, peer(), record()));
  if (!isSignedByBoth(record())) throw Malformed("DONE out of turn");
  peerIsDone_ = true;
}

void CommittedMatch::sendEntry(const LogEntry& entry) {
  const int moves = match().moves();
  append(entry);
  send(messageFor(entry, record().header(), moves));
}

void CommittedMatch::receiveEntry(const LogEntry& entry) {
  const auto* signing = std::get_if<Signed>(&entry);
  if (signing != nullptr && record().commitments(own()).signature &&
      !kit::isSignedBy(*record().header().players[peer()].key, transcript(record()),
                       signing->signature)) {
    throw PeerFault(peerName() + " signed another match than the one played here");
  }
  appendFromPeer(entry);

  if (std::holds_alternative<RollRevealed>(entry)) endIfPeerCheated();
  if (std::holds_alternative<Answer>(entry) && !match().outcome() && answersAreImpossible()) {
    append(Forfeit{peer(), Ending::Cheat});
    send({FrameType::Challenge, ""});
  }
}

// Our answers are true. Showing the fleet lets the peer see which were changed on the way, and
// ends the match, since it could not go on with the fleet known.
void CommittedMatch::receiveChallenge() {
  if (!hasBegun()) throw Malformed("CHALLENGE out of turn");
  if (!match().outcome()) append(Forfeit{peer(), Ending::ProtocolFault});
  revealFleet();
  throw PeerFault(peerName() + " says that no fleet allows your answers, but they were all true");
}

void CommittedMatch::advance(Time /*now*/) {
  if (record().end()) return;
  if (!match().outcome()) {
    commit();
    while (match().expected().is(Expected::Kind::Answer, own()))
      sendEntry(record().nextAnswer(own()));
  }
  if (resigning_ && canResign()) sendEntry(Forfeit{own(), *resigning_});
  if (match().outcome()) prove();
}

// Each step waits for the peer's step before it, so neither side knows more when it is bound.
void CommittedMatch::commit() {
  const LogHeader& header = record().header();
  const Commitments& ours = record().commitments(own());
  const Commitments& theirs = record().commitments(peer());
  const auto& fleet = record().fleets()[own()];
  if (fleet && !ours.fleetCommitment) {
    sendEntry(FleetCommitted{
        own(), fleetCommitment(header, own(), toString(header.rules, *fleet), secretFor("salt"))});
  }
  if (ours.fleetCommitment && theirs.fleetCommitment && !ours.rollCommitment) {
    sendEntry(RollCommitted{own(), rollCommitment(header, own(), secretFor("roll"))});
  }
  if (ours.rollCommitment && theirs.rollCommitment && !ours.roll) {
    sendEntry(RollRevealed{own(), secretFor("roll")});
  }
  if (ours.roll && theirs.roll && !hasBegun()) append(Start{firstToFire(record())});
}

void CommittedMatch::prove() {
  const Outcome outcome = *match().outcome();
  if (!hasBegun()) return finish({outcome, FairPlay::Unchecked, "it ended before the first shot"});
  if (!hasChallenged()) revealFleet();
  if (!record().commitments(peer()).reveal) return;

  if (!record().commitments(own()).signature) {
    endIfPeerCheated();
    sendEntry(Signed{own(), key().sign(transcript(record()))});
  }
  if (isSignedByBoth(record()) && !std::exchange(weAreDone_, true)) send({FrameType::Done, ""});
  // Ending only now leaves the log open for as long as the peer may need our signature again.
  if (peerIsDone_) finish({outcome, FairPlay::Proved});
}

void CommittedMatch::revealFleet() {
  if (record().commitments(own()).reveal) return;
  sendEntry(
      revealOf(own(), toString(match().rules(), *record().fleets()[own()]), secretFor("salt")));
}

void CommittedMatch::forfeit(Ending reason) {
  if (match().outcome()) throw IllegalMove("the match is over");
  if (resigning_) return;
  if (!canResign()) append(Note{resignationNote(reason)});
  resigning_ = reason;
}

// Not while a roll or an answer is on its way, or the two logs would end on different moves.
bool CommittedMatch::canResign() const {
  const Expected::Kind due = match().expected().kind;
  return due == Expected::Kind::Call ||
         (due == Expected::Kind::Start && !record().commitments(own()).rollCommitment);
}

void CommittedMatch::useHint() {
  if (record().mayUseHint(own()) && !match().outcome()) sendEntry(HintUsed{own()});
}

bool CommittedMatch::abandon(const std::string& why) {
  if (record().end() || !match().outcome()) return PeerMatch::abandon(why);
  if (hasChallenged()) endIfPeerCheated();
  const bool isProved = isSignedByBoth(record());
  finish(isProved ? End{*match().outcome(), FairPlay::Proved}
                  : End{*match().outcome(), FairPlay::Unchecked, why});
  return !isProved;
}

void CommittedMatch::claimTimeWin() {
  append(Forfeit{peer(), Ending::Timeout});
  throw PeerFault(peerName() + " ran out of time, and did not give up the match");
}

void CommittedMatch::catchUp(int received) {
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

void CommittedMatch::endIfPeerCheated() {
  const auto cheat = findCheat(record(), peer());
  if (!cheat) return;
  finish({{own(), Ending::Cheat}, FairPlay::Violated, cheat->what});
  throw PeerFault("fair play was violated: " + cheat->what);
}

void CommittedMatch::finish(End end) {
  end.seal = key().sign(sealDigest(io().logHash(), end));
  append(end);
}

PeerMatch::Awaiting CommittedMatch::awaiting() const {
  if (record().end()) return Awaiting::Nothing;
  if (match().outcome()) return Awaiting::AutomaticReply;
  if (hasBegun()) return awaitingInPlay();
  return record().commitments(own()).rollCommitment ? Awaiting::AutomaticReply
                                                    : Awaiting::PlayerMove;
}

bool CommittedMatch::hasChallenged() const {
  return match().outcome() == Outcome{own(), Ending::Cheat};
}

bool CommittedMatch::hasBegun() const {
  return !record().events().empty() && std::holds_alternative<Start>(record().events().front());
}

// Derived from the key, so that resuming needs no other secret.
Secret CommittedMatch::secretFor(std::string_view purpose) const {
  return kit::keyedHashOf(key().seed(),
                          fmt::format("{} {}", purpose, kit::toHex(matchId(record().header()))));
}

}  // namespace battleship::net
