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

// Time without a link counts against nobody.
void Watchdog::linkUp(Time now) {
  if (downSince_) stepBegan_ += now - std::max(*downSince_, stepBegan_);
  downSince_.reset();
  lastHeard_ = lastSpoke_ = now;
}

void Watchdog::observe(const Duel& duel, Time now) {
  const MatchRecord& record = duel.record();
  const Duel::Awaiting awaiting = duel.awaiting();
  const std::tuple step{record.header().round, record.events().size(), awaiting};
  if (std::exchange(step_, step) != step) stepBegan_ = now;

  hasHeartbeat_ = duel.wire() == Wire::Extended;
  stallLimit_.reset();
  if (awaiting == Duel::Awaiting::Reflex) stallLimit_ = settings_.patience();
  if (awaiting == Duel::Awaiting::Decision && !hasHeartbeat_) {
    stallLimit_ = settings_.patienceForBaseMove();
  }

  const Expected due = record.match().expected();
  const seconds clock(record.header().network->turnSeconds);
  const bool isTimed = clock.count() > 0 && due.kind == Expected::Kind::Call && !record.end();
  turnLimit_ = isTimed ? std::optional(clock) : std::nullopt;
  isOwnTurn_ = due.from == settings_.side;
}

Watchdog::Deadline Watchdog::next() const {
  if (downSince_) return {*linkDeadline(), Alarm::NoReturn};
  Deadline first{kNever, Alarm::Heartbeat};
  const auto consider = [&](Time time, Alarm alarm) {
    if (time < first.time) first = {time, alarm};
  };
  if (hasHeartbeat_) {
    consider(lastSpoke_ + kHeartbeat, Alarm::Heartbeat);
    consider(lastHeard_ + std::clamp(settings_.patience(), kShortestSilence, kLongestSilence),
             Alarm::DeadLink);
  }
  if (stallLimit_) consider(stepBegan_ + *stallLimit_, Alarm::Stall);
  if (const auto deadline = turnDeadline()) {
    consider(isOwnTurn_ ? *deadline : *deadline + kTurnGrace,
             isOwnTurn_ ? Alarm::OwnTurnGone : Alarm::PeerTurnGone);
  }
  return first;
}

std::optional<Watchdog::Alarm> Watchdog::alarmAt(Time now) const {
  const Deadline first = next();
  return first.time <= now ? std::optional(first.alarm) : std::nullopt;
}

std::optional<Time> Watchdog::linkDeadline() const {
  return downSince_ ? std::optional(*downSince_ + settings_.patience()) : std::nullopt;
}

std::optional<Time> Watchdog::turnDeadline() const {
  return turnLimit_ && !downSince_ ? std::optional(stepBegan_ + *turnLimit_) : std::nullopt;
}

}  // namespace battleship::net
