#include "battleship/net/watchdog.h"

#include <algorithm>

namespace battleship::net {
namespace {

using std::chrono::seconds;

constexpr seconds kHeartbeat{1};
/// A short `--timeout` finds a dead link sooner, but never on fewer than three missed beats.
constexpr seconds kShortestSilence{3};
constexpr seconds kLongestSilence{8};
/// Longer than it takes to find a dead link, so that none is mistaken for a slow player.
constexpr seconds kTurnGrace{10};

}  // namespace

// Time without a link counts against nobody, and that includes the time it took to notice.
void Watchdog::linkUp(Time now) {
  stepBegan_ += now - std::max(lastReceived_, stepBegan_);
  clock_.pause(lastReceived_);
  clock_.resume(now);
  downSince_.reset();
  lastReceived_ = lastSent_ = now;
  ++links_;
  maySyncClock_ = true;
}

std::optional<std::chrono::milliseconds> Watchdog::turnUsed(Time now) const {
  if (!clock_.isSet() || links_ == 1) return std::nullopt;
  return std::chrono::duration_cast<std::chrono::milliseconds>(clock_.used(now));
}

// A side that has timed the turn itself only gives time back, so no peer can run its clock down.
void Watchdog::syncClock(std::chrono::milliseconds used, Time now) {
  if (!std::exchange(maySyncClock_, false)) return;
  clock_.setUsed(links_ == 1 ? used : std::min<Time::duration>(used, clock_.used(now)), now);
}

void Watchdog::observe(const PeerMatch& match, Time now) {
  const MatchRecord& record = match.record();
  const PeerMatch::Awaiting awaiting = match.awaiting();
  const std::tuple step{record.header().round, record.events().size(), awaiting};
  if (std::exchange(step_, step) != step) {
    stepBegan_ = now;
    maySyncClock_ = false;
  }

  hasHeartbeat_ = match.wire() == Wire::Extended;
  stallLimit_.reset();
  if (awaiting == PeerMatch::Awaiting::AutomaticReply) stallLimit_ = options_.peerTimeout();
  if (awaiting == PeerMatch::Awaiting::PlayerMove && !hasHeartbeat_) {
    stallLimit_ = options_.baseMoveTimeout();
  }
}

Watchdog::Deadline Watchdog::next() const {
  if (downSince_) return {*linkDeadline(), Alarm::ReconnectTimeout};
  Deadline first{kNever, Alarm::Heartbeat};
  const auto consider = [&](Time time, Alarm alarm) {
    if (time < first.time) first = {time, alarm};
  };
  if (hasHeartbeat_) {
    consider(lastSent_ + kHeartbeat, Alarm::Heartbeat);
    consider(lastReceived_ + std::clamp(options_.peerTimeout(), kShortestSilence, kLongestSilence),
             Alarm::DeadLink);
  }
  if (stallLimit_) consider(stepBegan_ + *stallLimit_, Alarm::Stall);
  if (const auto deadline = clock_.deadline()) {
    clock_.side() == options_.side ? consider(*deadline, Alarm::OwnClockExpired)
                                   : consider(*deadline + kTurnGrace, Alarm::PeerClockExpired);
  }
  return first;
}

std::optional<Time> Watchdog::linkDeadline() const {
  return downSince_ ? std::optional(*downSince_ + options_.peerTimeout()) : std::nullopt;
}

}  // namespace battleship::net
