#include "battleship/net/lobby.h"

#include <fmt/format.h>

#include <algorithm>

namespace battleship::net {
namespace {

/// When the link is flaky, a fresh try is worth more than a long wait.
constexpr std::chrono::seconds kRedialTimeout{5};
constexpr std::chrono::seconds kCallerTimeout{60};

}  // namespace

void Lobby::admit(LinkId link, OpponentSeat seat, Time now) {
  const SessionOptions& options = identity_.options;
  if (callers_.size() == options.maxCallers) {
    auto oldest = std::find_if(callers_.begin(), callers_.end(), [](const auto& caller) {
      return !caller.second.handshake.hasHello();
    });
    if (oldest == callers_.end()) oldest = callers_.begin();
    io_.drop(oldest->first);
    callers_.erase(oldest);
  }
  const auto guestTimeout =
      seat.match != nullptr || failure_ ? kRedialTimeout : options.peerTimeout();
  const Time deadline = now + (options.side == kHost ? kCallerTimeout : guestTimeout);
  flush(link, callers_.emplace(link, Caller{{identity_, seat}, deadline}).first->second);
}

std::optional<Lobby::Arrival> Lobby::receive(LinkId link, std::string_view bytes, OpponentSeat seat,
                                             Time now) {
  const auto found = callers_.find(link);
  if (found == callers_.end()) return std::nullopt;
  Caller& caller = found->second;
  const bool isHost = identity_.options.side == kHost;
  try {
    auto peer = caller.handshake.receive(bytes, seat);
    if (!peer || !peer->hello.offer) flush(link, caller);
    if (!isHost && caller.handshake.hasHello()) {
      caller.deadline = std::min(caller.deadline, now + kRedialTimeout);
    }
    if (!peer) return std::nullopt;
    Arrival arrival{link, std::move(*peer), std::move(caller.handshake.channel())};
    callers_.erase(found);
    failure_.reset();
    return arrival;
  } catch (const Refusal& refusal) {
    flush(link, caller);
    report(refusal.what(), seat, now);
    reject(link, {refusal});
  } catch (const BadRecord& damage) {
    if (isHost) report(damage.what(), seat, now);
    reject(link, {Refusal(damage.what()), true});
  } catch (const Malformed& garbage) {
    reject(link, {Refusal(fmt::format("that is no Battleship host: it sent {}", garbage.what()))});
  }
  return std::nullopt;
}

void Lobby::closed(LinkId link) {
  const auto caller = callers_.extract(link);
  if (!caller) return;
  // Only the first call can be one that the host does not want.
  if (caller.mapped().handshake.hasHello() || (failure_ && failure_->isCut)) {
    failure_ = {Refusal("the connection closed"), true};
    return;
  }
  failure_ = {Refusal(fmt::format(
      "the host closed the connection before the match: its game id may not be {}, it may want a "
      "password, or its match may have begun",
      identity_.options.game))};
}

void Lobby::tick(Time now) {
  while (wakeTime() <= now) {
    const auto& [link, caller] = *callers_.begin();
    reject(link, {Refusal("timed out: the host took the connection but was silent"),
                  caller.handshake.hasHello() || (failure_ && failure_->isCut)});
  }
}

void Lobby::clear() {
  for (const auto& [link, caller] : callers_) io_.close(link);
  callers_.clear();
}

Time Lobby::wakeTime() const {
  return callers_.empty() ? kNever : callers_.begin()->second.deadline;
}

// A guest with no match stops at a refusal. One with a match redials, as the host may yet be
// upgraded or resumed, so its user is told at once what it is waiting for.
void Lobby::report(std::string_view why, OpponentSeat seat, Time now) {
  const bool isHost = identity_.options.side == kHost;
  const bool isNews = seat.match != nullptr && !(failure_ && failure_->cause.what() == why);
  if ((isHost || isNews) && notices_.allows(now)) {
    table_.notify(Message::Kind::Notice,
                  fmt::format("{}: {}.", isHost ? "Turned a caller away" : "Still waiting", why));
  }
}

void Lobby::flush(LinkId link, Caller& caller) {
  const std::string output = caller.handshake.channel().takeOutput();
  if (!output.empty()) io_.send(link, output);
}

void Lobby::reject(LinkId link, Failure failure) {
  io_.close(link);
  callers_.erase(link);
  failure_ = std::move(failure);
}

}  // namespace battleship::net
