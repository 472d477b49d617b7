// What a `Table` tells of itself.

#include <algorithm>

#include "battleship/record/proofs.h"
#include "battleship/table/table.h"

namespace battleship::table {

View Table::viewFor(std::optional<Side> viewer) const {
  View view{.viewer = viewer,
            .phase = phase(),
            .isHotSeat = plan().kind == MatchKind::HotSeat,
            .isRefereed = plan().kind == MatchKind::Web && plan().owner,
            .round = series_.round(),
            .score = score(),
            .match = record_ ? record_->match() : Match(plan().setup.rules)};
  if (record_) {
    view.events = record_->events();
    view.end = record_->end();
    if (view.end) view.fingerprint = longFingerprint(*record_);
  }
  for (const Side side : kSides) {
    if (const auto& seat = plan().seats[side]) view.names[side] = seat->player.name;
    // A browser is the terminal host's peer, but a person in its own view.
    const bool isGuest = side == viewer && controlOf(side) == Control::Peer;
    view.control[side] = isGuest ? Control::Person : controlOf(side);
    view.hasPlaced[side] = hasPlaced(side);
    if (!record_) continue;
    view.hintsUsed[side] = record_->hintsUsed(side);
    if (side == viewer || view.end) view.fleets[side] = record_->fleets()[side];
  }
  if (!series_.hasOpenSeat() &&
      options_.foldName(view.names.a) == options_.foldName(view.names.b)) {
    view.names.b += "#2";
  }
  view.rematchPossible = isRematchPossible();
  view.wantsRematch = series_.wantsRematch;
  view.departures = series_.departures;
  view.isCalledOff = series_.isCalledOff;
  if (!isClosed_) view.turnDeadline = clock_.deadline();
  view.timedSide = clock_.side();
  view.isAway = isAway_;
  view.chatPossible = allowsChat_ && !isClosed_;
  if (!viewer) return view;

  if (series_.hasOpenSeat() && viewer == Side::A) view.fleets.a = series_.earlyFleet;
  view.claimTime = claimTime(*viewer);
  view.messages = messages_;
  if (view.control[*viewer] == Control::Bot) {
    view.botSeed = series_.botSeed(*viewer);
    view.previous = previousViews_[*viewer];
  }
  return view;
}

std::uint64_t Table::version() const {
  // A void round has lost its events, and its version must still be past those that showed them.
  int changes = (isVoid() ? 500'000 : 0) + series_.changes + static_cast<int>(phase());
  if (record_) changes += static_cast<int>(record_->events().size());
  for (const Side side : kSides) {
    changes += (record_ ? record_->hintsUsed(side) : 0) + hasPlaced(side);
  }
  return versionBase_ + static_cast<std::uint64_t>(series_.round()) * 1'000'000 +
         static_cast<std::uint64_t>(changes);
}

Phase Table::phase() const {
  if (!record_) return isVoid() ? Phase::Over : Phase::Connecting;
  if (record_->end()) return Phase::Over;
  switch (record_->match().expected().kind) {
    case Expected::Kind::Start: return Phase::Placing;
    case Expected::Kind::Nothing: return Phase::Proving;
    default: return Phase::Playing;
  }
}

bool Table::mustMove(Side side) const {
  if (isClosed_ || !isInPlay()) return false;
  if (phase() == Phase::Placing) return !hasPlaced(side);
  return record_->match().expected().is(Expected::Kind::Call, side);
}

bool Table::hasPlaced(Side side) const {
  if (series_.hasOpenSeat()) return side == Side::A && series_.earlyFleet;
  return record_ && (record_->fleets()[side] || record_->commitments(side).fleetCommitment);
}

bool Table::isRematchPossible() const {
  return phase() == Phase::Over && allowsRematch_ && !isClosed_ && plan().evening.empty() &&
         !plan().isRated && !series_.isFull();
}

std::optional<Time> Table::claimTime(Side side) const {
  const Side opponent = other(side);
  if (!isAway_[opponent] || !mustMove(opponent) || mustMove(side)) return std::nullopt;
  return std::max(lastSeen_[opponent].value(), stepBegan_) + kClaimAfter;
}

PerSide<int> Table::score() const {
  PerSide<int> wins = series_.score;
  if (record_ && record_->end()) ++wins[record_->end()->outcome.winner];
  return wins;
}

Control Table::controlOf(Side side) const {
  const bool isShared = isPeerMatch() || (plan().kind == MatchKind::Web && plan().owner);
  if (isShared && plan().owner != side) return Control::Peer;
  const auto& seat = plan().seats[side];
  return seat && seat->isBot() ? Control::Bot : Control::Person;
}

}  // namespace battleship::table
