#include "battleship/record/match_record.h"

#include "battleship/core/errors.h"

namespace battleship {
namespace {

void require(bool condition, const char* otherwise) {
  if (!condition) throw IllegalMove(otherwise);
}

}  // namespace

MatchRecord::MatchRecord(LogHeader header) : header_(std::move(header)), match_(header_.rules) {}

void MatchRecord::apply(const LogEntry& entry) {
  require(!end_, "the match is over");
  std::visit([this](const auto& alternative) { fold(alternative); }, entry);
  entries_.push_back(entry);
  if (auto* placed = std::get_if<FleetPlaced>(&entries_.back()))
    placed->fleet = *fleets_[placed->by];
}

Answer MatchRecord::nextAnswer(Side side) const {
  Board board = match_.boardOf(side, fleets_[side].value());
  return {side, board.ownGrid().takeBlow(match_.unanswered().front())};
}

void MatchRecord::play(const Event& event) {
  match_.apply(event);
  events_.push_back(event);
}

// A peer that has not yet heard of our resignation may still fire once, or resign too.
bool MatchRecord::mayCrossForfeit(Side sender) const {
  return usesCommitments() && forfeited_[other(sender)] && !forfeited_[sender] &&
         !commitments_[sender].reveal;
}

void MatchRecord::fold(const Start& start) {
  require(!usesCommitments() || (commitments_.a.roll && commitments_.b.roll),
          "a start before both rolls");
  for (const Side side : kSides) {
    const bool isHere = !header_.network || header_.owner == side;
    require(!isHere || fleets_[side], "a start before the fleets are placed");
  }
  play(start);
}

void MatchRecord::fold(const Call& call) {
  if (mayCrossForfeit(call.by) && !callCrossed_) {
    callCrossed_ = true;
  } else {
    play(call);
  }
}

void MatchRecord::fold(const Repeat& repeat) {
  require(header_.network && !usesCommitments(), "only a base-protocol peer may repeat a shot");
  play(repeat);
}

void MatchRecord::fold(const Forfeit& forfeit) {
  if (!mayCrossForfeit(forfeit.by) || forfeit.reason == Ending::Sunk) {
    play(forfeit);
  } else if (forfeit.by == Side::A) {
    // Both sides must settle on one result, so of two forfeits that cross, the host's stands.
    events_.back() = forfeit;
    match_ = Match(header_.rules);
    for (const Event& event : events_) match_.apply(event);
  }
  forfeited_[forfeit.by] = true;
}

void MatchRecord::fold(const FleetPlaced& placed) {
  require(!fleets_[placed.by], "the fleet is placed already");
  require(match_.expected().kind == Expected::Kind::Start, "the time for placing ships is over");
  if (const auto why = whyIllegal(header_.rules, placed.fleet)) throw IllegalMove(*why);
  fleets_[placed.by] = ordered(header_.rules, placed.fleet);
}

void MatchRecord::fold(const FleetCommitted& committed) {
  require(usesCommitments() && !commitments_[committed.by].fleetCommitment,
          "a fleet's commitment out of turn");
  commitments_[committed.by].fleetCommitment = committed.commitment;
}

void MatchRecord::fold(const RollCommitted& committed) {
  require(commitments_.a.fleetCommitment && commitments_.b.fleetCommitment &&
              !commitments_[committed.by].rollCommitment,
          "a roll's commitment out of turn");
  commitments_[committed.by].rollCommitment = committed.commitment;
}

void MatchRecord::fold(const RollRevealed& revealed) {
  require(commitments_.a.rollCommitment && commitments_.b.rollCommitment &&
              !commitments_[revealed.by].roll,
          "a roll out of turn");
  commitments_[revealed.by].roll = revealed.roll;
}

void MatchRecord::fold(const FleetRevealed& revealed) {
  Commitments& commitments = commitments_[revealed.by];
  require(match_.outcome() && commitments.fleetCommitment && !commitments.reveal,
          "a reveal out of turn");
  commitments.reveal = revealed;
  if (!fleets_[revealed.by] && !whyIllegal(header_.rules, revealed.fleet)) {
    fleets_[revealed.by] = ordered(header_.rules, revealed.fleet);
  }
}

void MatchRecord::fold(const Signed& signing) {
  require(commitments_.a.reveal && commitments_.b.reveal && !commitments_[signing.by].signature,
          "a signature out of turn");
  commitments_[signing.by].signature = signing.signature;
}

void MatchRecord::fold(const HintUsed& hint) {
  require(mayUseHint(hint.by), "more hints than shots");
  ++hints_[hint.by];
}

void MatchRecord::fold(const End& end) {
  const bool overrules = end.fairPlay == FairPlay::Violated && end.outcome.reason == Ending::Cheat;
  require(overrules || match_.outcome() == end.outcome, "an end that the moves do not lead to");
  end_ = end;
}

}  // namespace battleship
