#include "battleship/net/session.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/net/base_duel.h"
#include "battleship/net/seating.h"
#include "battleship/play/game.h"
#include "battleship/record/match_journal.h"

namespace battleship::net {

using Kind = Message::Kind;

Session::Session(Shell& shell, Settings settings)
    : shell_(shell), identity_(std::move(settings), SigningKey(randomSecret())) {}

Session::Session(Shell& shell, Settings settings, MatchRecord record, const SigningKey& key,
                 Time now)
    : shell_(shell),
      identity_(std::move(settings), key),
      duel_(std::make_unique<PledgedDuel>(shell, std::move(record), key)),
      watchdog_(std::in_place, identity_.settings(), now) {
  run(now, [this] {
    if (pledged()->hasChallenged()) throw PeerFault("the match ended on a cheat");
  });
}

void Session::opened(LinkId link, Time now) {
  if (isClosed_) return shell_.close(link);
  lobby_.admit(link, record(), now);
}

void Session::received(LinkId link, std::string_view bytes, Time now) {
  run(now, [&] {
    if (link == link_) {
      watchdog_->heard(now);
      frames_.feed(bytes);
    } else if (auto arrival = lobby_.receive(link, bytes, record(), now)) {
      seat(std::move(*arrival), now);
    }
  });
}

void Session::closed(LinkId link, Time now) {
  run(now, [&] { link == link_ ? loseLink("the connection closed", now) : lobby_.closed(link); });
}

void Session::tick(Time now) {
  run(now, [&] {
    lobby_.tick(now);
    if (const auto alarm = watchdog_ ? watchdog_->alarmAt(now) : std::nullopt) react(*alarm, now);
  });
}

void Session::place(const Fleet& fleet, Time now) {
  move(now, [&] { duel_->place(fleet); });
}

void Session::fire(const Salvo& cells, Time now) {
  move(now, [&] { duel_->fire(cells); });
}

void Session::forfeit(Ending reason, Time now) {
  move(now, [&] { duel_->forfeit(reason); });
}

void Session::useHint(Time now) {
  move(now, [&] { duel_->useHint(); });
}

void Session::say(std::string_view text, Time now) {
  move(now, [&] {
    const std::string line = printable(trim(text), kMaxChatLength + 1);
    if (!shares(kChatFeature)) throw IllegalMove("chat cannot reach " + duel_->peerName() + " now");
    if (line.empty()) throw IllegalMove("there is nothing to say");
    if (line != fitted(printable(line, kMaxChatLength), kMaxPayload)) {
      throw IllegalMove(fmt::format("a chat line has at most {} characters and {} bytes",
                                    kMaxChatLength, kMaxPayload));
    }
    if (!ownChat_.allows(now)) throw IllegalMove("too much chat at once: wait a second");
    transmit(Frame{FrameType::Chat, line}.encoded(), now);
    shell_.showChat(settings().side, line);
  });
}

void Session::offerRematch(Time now) {
  move(now, [&] {
    if (!record()->end()) throw IllegalMove("the match is not over");
    if (!shares(kRematchFeature)) {
      throw IllegalMove(duel_->peerName() + " is not there for a rematch");
    }
    if (std::exchange(wantsRematch_[settings().side], true)) return;
    transmit(Frame{FrameType::Rematch, ""}.encoded(), now);
  });
}

void Session::leave() {
  if (!isClosed_) shut();
}

void Session::move(Time now, const std::function<void()>& action) {
  if (isClosed_) throw IllegalMove("the game is closed");
  if (!duel_) throw IllegalMove("there is no opponent yet");
  ++changes_;
  run(now, action);
}

// Every input passes through here, so a fault of the peer ends the game in one way.
void Session::run(Time now, const std::function<void()>& action) {
  if (isClosed_) return;
  try {
    action();
    settle(now);
  } catch (const Malformed& garbage) {
    abort(fmt::format("{} sent {}", duel_->peerName(), garbage.what()));
  } catch (const PeerFault& fault) {
    abort(fault.what());
  }
}

void Session::settle(Time now) {
  if (!duel_ && settings().side == kGuest && !lobby_.setback().empty()) {
    throw PeerFault(lobby_.setback());
  }
  while (duel_ && !isClosed_) {
    if (wantsRematch_.a && wantsRematch_.b) beginMatch(rematchHeader(*record()), false);
    duel_->advance(now);
    transmit(duel_->takeOutput(), now);
    watchdog_->observe(*duel_, now);
    if (record()->end() && (!link_ || pledged() == nullptr)) return shut();

    const auto frame = duel_->canReceive() ? frames_.next() : std::nullopt;
    if (!frame) return;
    hear(*frame, now);
  }
}

void Session::seat(Lobby::Arrival arrival, Time now) {
  dropLink();
  link_ = arrival.link;
  frames_ = std::move(arrival.frames);
  peerFeatures_ = arrival.peer.hello.offer ? arrival.peer.hello.offer->features : 0;
  if (duel_) {
    shell_.tell(Kind::Notice, fmt::format("The link to {} is back.", duel_->peerName()));
    pledged()->catchUp(arrival.peer.received);
  } else {
    beginMatch(agreeOnMatch(identity_, arrival.peer, shell_), arrival.peer.isReady);
    watchdog_.emplace(settings(), now);
  }
  watchdog_->linkUp(now);
}

void Session::beginMatch(const LogHeader& header, bool peerIsReady) {
  shell_.beginLog(header, identity_.key());
  if (header.players.a.key) {
    duel_ = std::make_unique<PledgedDuel>(shell_, MatchRecord(header), identity_.key());
  } else {
    duel_ = std::make_unique<BaseDuel>(shell_, header, settings().dialect, peerIsReady);
  }
  wantsRematch_ = {};
  ++changes_;
}

void Session::hear(const Frame& frame, Time now) {
  if (frame.type != FrameType::Ping) ++changes_;
  if (pledged() == nullptr) return duel_->receive(frame);
  const Side peer = other(settings().side);
  switch (frame.type) {
    case FrameType::Ping: return;
    case FrameType::Chat:
      if (peerChat_.allows(now)) shell_.showChat(peer, printable(frame.payload, kMaxChatLength));
      return;
    case FrameType::Rematch:
      if (!record()->end()) throw Malformed("an offer of a rematch out of turn");
      wantsRematch_[peer] = true;
      return;
    case FrameType::Error:
      dropLink();
      throw PeerFault(fmt::format("{} ended the match, saying: {}", duel_->peerName(),
                                  fitted(frame.payload, kMaxPayload)));
    default:
      if (frame.type < FrameType::FirstIgnorable) duel_->receive(frame);
  }
}

void Session::react(Watchdog::Alarm alarm, Time now) {
  const std::string& name = duel_->peerName();
  const bool isDecided = record()->match().outcome().has_value();
  switch (alarm) {
    case Watchdog::Alarm::Heartbeat: return transmit(Frame{FrameType::Ping, ""}.encoded(), now);
    case Watchdog::Alarm::DeadLink: return loseLink("it went silent", now);
    case Watchdog::Alarm::OwnTurnGone: ++changes_; return duel_->forfeit(Ending::Timeout);
    case Watchdog::Alarm::PeerTurnGone: pledged()->claimTimeWin();
    case Watchdog::Alarm::NoReturn:
      throw PeerFault(fmt::format("the link to {} was lost, and did not come back within {} s{}",
                                  name, settings().patience().count(),
                                  lobby_.setback().empty() || settings().side == kHost
                                      ? ""
                                      : " (" + lobby_.setback() + ")"));
    case Watchdog::Alarm::Stall:
      throw PeerFault(fmt::format("timed out: {} stalled for {} s{}", name,
                                  watchdog_->stallLimit().count(),
                                  isDecided ? ", and sent no proof" : ", with no move or answer"));
  }
}

void Session::transmit(std::string_view bytes, Time now) {
  if (!link_ || bytes.empty()) return;
  shell_.send(*link_, bytes);
  watchdog_->spoke(now);
}

void Session::dropLink() {
  if (link_) shell_.close(*link_);
  link_.reset();
  frames_ = {};
  wantsRematch_ = {};
  ++changes_;
}

void Session::loseLink(const std::string& how, Time now) {
  const std::string& name = duel_->peerName();
  if (record()->end()) {
    const bool hadOffer = wantsRematch_.a || wantsRematch_.b;
    if (shares(kRematchFeature)) {
      shell_.tell(Kind::Notice,
                  name + (hadOffer ? " has left; the offer of a rematch lapses." : " has left."));
    }
    return dropLink();
  }
  dropLink();
  if (pledged() == nullptr) {
    throw PeerFault(name +
                    " closed the connection before the match was over (a base peer does that to "
                    "resign, and the original client when it aborts)");
  }
  if (pledged()->hasChallenged()) throw PeerFault(name + " left without showing a fleet");
  watchdog_->linkDown(now);
  shell_.tell(Kind::Warning, fmt::format("The link to {} is lost: {}. Waiting {} s.", name, how,
                                         settings().patience().count()));
}

void Session::abort(const std::string& why) {
  failure_ = why;
  try {
    const bool wasOpen = duel_ && !record()->end();
    if (wasOpen && !duel_->abandon(why)) failure_.clear();
    if (wasOpen && record()->end() && !failure_.empty()) failure_ += ", so the result is unproved";
  } catch (const PeerFault& cheat) {
    failure_ = cheat.what();
  }
  if (link_ && pledged() != nullptr && !failure_.empty()) {
    shell_.send(*link_, duel_->takeOutput() +
                            Frame{FrameType::Error, fitted(failure_, kMaxPayload)}.encoded());
  }
  shut();
}

void Session::shut() {
  isClosed_ = true;
  dropLink();
  lobby_.clear();
}

bool Session::shares(std::uint32_t feature) const {
  return link_ && (featuresOf(settings()) & peerFeatures_ & feature) != 0;
}

Time Session::wakeTime() const {
  if (isClosed_) return kNever;
  if (!duel_) return lobby_.wakeTime();
  return std::min({lobby_.wakeTime(), watchdog_->wakeTime(), duel_->wakeTime()});
}

bool Session::wantsLink() const {
  return settings().side == kGuest && !isClosed_ && !link_ && lobby_.empty();
}

void Session::show(GameState& state) const {
  if (duel_) {
    showRecord(state, *record());
    state.wire = toString(duel_->wire());
    state.resumable = pledged() != nullptr && !record()->end();
    state.linkDeadline = isClosed_ ? std::nullopt : watchdog_->linkDeadline();
    state.turnDeadline = isClosed_ ? std::nullopt : watchdog_->turnDeadline();
    state.chatPossible = shares(kChatFeature);
    state.rematchPossible = record()->end() && shares(kRematchFeature);
    state.wantsRematch = wantsRematch_;
  }
  if (isClosed_) state.phase = Phase::Closed;
  if (state.failure.empty()) state.failure = failure_;
}

}  // namespace battleship::net
