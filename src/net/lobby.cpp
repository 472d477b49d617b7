#include "battleship/net/lobby.h"

#include <fmt/core.h>

#include <algorithm>

namespace battleship::net {
namespace {

/// When the link is flaky, a fresh try is worth more than a long wait.
constexpr std::chrono::seconds kRedialPatience{5};
constexpr std::chrono::seconds kHostPatience{60};

}  // namespace

void Lobby::admit(LinkId link, const MatchRecord* seated, Time now) {
  if (visitors_.size() == kCapacity) {
    const auto silent = std::find_if(visitors_.begin(), visitors_.end(), [](const auto& visitor) {
      return !visitor.second.handshake.hasHeardHello();
    });
    turnAway((silent != visitors_.end() ? silent : visitors_.begin())->first, "");
  }
  const Settings& settings = identity_.settings();
  const auto guestPatience = seated != nullptr ? kRedialPatience : settings.patience();
  const Time deadline = now + (settings.side == kHost ? kHostPatience : guestPatience);
  flush(link, visitors_.emplace(link, Visitor{{identity_, seated}, {}, deadline}).first->second);
}

std::optional<Lobby::Arrival> Lobby::receive(LinkId link, std::string_view bytes,
                                             const MatchRecord* seated, Time now) {
  const auto found = visitors_.find(link);
  if (found == visitors_.end()) return std::nullopt;
  Visitor& visitor = found->second;
  try {
    visitor.frames.feed(bytes);
    auto peer = visitor.handshake.advance(visitor.frames, seated);
    flush(link, visitor);
    if (!peer) return std::nullopt;
    Arrival arrival{link, std::move(*peer), std::move(visitor.frames)};
    visitors_.erase(found);
    setback_.clear();
    return arrival;
  } catch (const Refusal& refusal) {
    flush(link, visitor);
    if (identity_.settings().side == kHost && notices_.allows(now)) {
      shell_.tell(Message::Kind::Notice, fmt::format("Turned a caller away: {}.", refusal.what()));
    }
    turnAway(link, refusal.what());
  } catch (const Malformed& garbage) {
    turnAway(link, fmt::format("that is no Battleship host: it sent {}", garbage.what()));
  }
  return std::nullopt;
}

void Lobby::closed(LinkId link) {
  if (visitors_.erase(link) == 0) return;
  setback_ = fmt::format(
      "the host closed the connection before the match: its game id may not be {}, it may want a "
      "password, or its match may have begun",
      identity_.settings().game);
}

void Lobby::tick(Time now) {
  while (wakeTime() <= now) {
    turnAway(visitors_.begin()->first, "timed out: the host took the connection but was silent");
  }
}

void Lobby::clear() {
  for (const auto& [link, visitor] : visitors_) shell_.close(link);
  visitors_.clear();
}

Time Lobby::wakeTime() const {
  return visitors_.empty() ? kNever : visitors_.begin()->second.deadline;
}

void Lobby::flush(LinkId link, Visitor& visitor) {
  const std::string output = visitor.handshake.takeOutput();
  if (!output.empty()) shell_.send(link, output);
}

void Lobby::turnAway(LinkId link, std::string why) {
  shell_.close(link);
  visitors_.erase(link);
  setback_ = std::move(why);
}

}  // namespace battleship::net
