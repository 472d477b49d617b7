#include "battleship/net/session.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/net/base_match.h"
#include "battleship/net/handshake.h"
#include "kit/overloaded.h"
#include "kit/text/text.h"

namespace battleship::net {

using Kind = Message::Kind;

Session::Session(SessionIo& io, table::Table& table, SessionOptions options)
    : io_(io), table_(table), identity_(std::move(options), kit::SigningKey(kit::randomSecret())) {}

Session::Session(SessionIo& io, table::Table& table, SessionOptions options, MatchRecord record,
                 const kit::SigningKey& key, Time now)
    : io_(io), table_(table), identity_(std::move(options), key) {
  table_.seatPeer(record.header());
  table_.resume(std::move(record));
  match_ = std::make_unique<CommittedMatch>(io_, table_, identity_.key);
  watchdog_.emplace(identity_.options, table_.clock(), now);
  table_.notify(Kind::Link,
                fmt::format("Waiting up to {} s for {} to come back.",
                            identity_.options.peerTimeout().count(), match_->peerName()));
  run(now, [this] {
    if (committed()->hasChallenged()) throw PeerFault("the match ended on a cheat");
  });
  // A process that was killed may have left lines that are not on the disk yet.
  io_.syncLog();
}

void Session::opened(LinkId link, Time now) {
  if (isClosed_) return io_.close(link);
  lobby_.admit(link, {record(), isSeatOpen()}, now);
}

void Session::received(LinkId link, std::string_view bytes, Time now) {
  run(now, [&] {
    if (link == link_) {
      receiveBytes(bytes, now);
    } else if (auto arrival = lobby_.receive(link, bytes, {record(), isSeatOpen()}, now)) {
      seatPeer(std::move(*arrival), now);
    }
  });
}

void Session::closed(LinkId link, Time now) {
  run(now, [&] { link == link_ ? loseLink("the connection closed", now) : lobby_.closed(link); });
}

void Session::dialFailed(const std::string& why, Time now) {
  run(now, [&] {
    if (!isRedialling()) throw PeerFault(why);
  });
}

void Session::tick(Time now) {
  run(now, [&] {
    lobby_.tick(now);
    if (!match_ || isDeserted()) return;
    if (const auto due = watchdog_->next(); due.time <= now) handleAlarm(due.alarm, now);
  });
}

void Session::play(const table::Command& command, Time now) {
  if (isClosed_) throw IllegalMove("the game is closed");
  if (!match_) throw IllegalMove("there is no opponent yet");
  run(now, [&] { perform(command, now); });
  io_.syncLog();
}

void Session::perform(const table::Command& command, Time now) {
  const kit::Overloaded byKind{
      [&](const table::Fire& fire) { match_->fire(fire.cells); },
      [&](const table::GiveUp& giveUp) { match_->forfeit(giveUp.reason); },
      [&](const table::UseHint&) { match_->useHint(); },
      [&](const table::Say& line) { say(line, now); },
      [&](const table::OfferRematch&) { offerRematch(now); },
      [&](const auto&) { table_.apply(options().side, command, now); },
  };
  std::visit(byKind, command);
}

void Session::seatGunner(const seat::Gunner& gunner, Time now) {
  run(now, [&] { gunner_ = gunner; });
}

bool Session::letGunnerFire(Time now) {
  const Side side = options().side;
  bool hasMoved = false;
  while (gunner_ && match_ && !isClosed_ && table_.phase() == Phase::Playing &&
         table_.mustMove(side)) {
    const auto [command, fault] = gunner_(table_.viewFor(side));
    if (!fault.empty()) table_.notify(Kind::Warning, fault);
    if (!command) break;
    // A base peer may expect each message to come by itself.
    if (committed() == nullptr) flush();
    perform(*command, now);
    advance(now);
    hasMoved = true;
  }
  return hasMoved;
}

void Session::say(const table::Say& say, Time now) {
  if (!link_ || !shares(kChatFeature)) {
    throw IllegalMove("chat cannot reach " + match_->peerName() + " now");
  }
  const std::string line = kit::printable(kit::trim(say.text), kMaxChatLength);
  if (line.size() > kMaxPayload) {
    throw IllegalMove(fmt::format("a chat line has at most {} characters and {} bytes",
                                  kMaxChatLength, kMaxPayload));
  }
  table_.apply(options().side, say, now);
  transmit(Frame{FrameType::Chat, line}.encoded(), now);
}

void Session::offerRematch(Time now) {
  if (record()->end() && (!link_ || !shares(kRematchFeature))) {
    throw IllegalMove(match_->peerName() + " is not there for a rematch");
  }
  if (table_.series().wantsRematch[options().side]) return;
  table_.apply(options().side, table::OfferRematch{}, now);
  transmit(Frame{FrameType::Rematch, ""}.encoded(), now);
}

void Session::hear(const table::Command& command, Time now) {
  try {
    table_.apply(other(options().side), command, now);
  } catch (const IllegalMove&) {
    // Too much chat, or a wish for a rematch that we do not stay for, costs the peer nothing.
  }
}

void Session::quit(Time now) {
  if (isClosed_) return;
  if (committed() != nullptr) transmit(Frame{FrameType::Leave, ""}.encoded(), now);
  close();
}

void Session::fail(const std::string& cause, FailureKind kind) {
  if (isClosed_) return;
  failure_ = cause;
  failureKind_ = kind;
  // This may follow a failure of the disk, so what is queued may not be stored, and is not sent.
  channel_ = {};
  close();
}

// Every input passes through here, so a fault of the peer ends the game in one way.
void Session::run(Time now, const std::function<void()>& action) {
  if (isClosed_) return;
  try {
    action();
    advance(now);
    // The move is shown next, even if there is no link to send it on.
    if (letGunnerFire(now)) io_.syncLog();
    flush();
  } catch (const Malformed& garbage) {
    abort(fmt::format("{} sent {}", match_->peerName(), garbage.what()));
  } catch (const PeerFault& fault) {
    abort(fault.what());
  }
}

void Session::advance(Time now) {
  if (!match_ && options().side == kGuest && lobby_.failure()) redialOrFail(now);
  while (match_ && !isClosed_) {
    updateTable(now);
    match_->advance(now);
    updateTable(now);
    transmit(match_->takeOutput(), now);
    watchdog_->observe(*match_, now);
    if (record()->end() && (!link_ || committed() == nullptr)) return close();

    const auto frame = match_->canReceive() ? channel_.next() : std::nullopt;
    if (!frame) return;
    receiveFrame(*frame, now);
  }
}

void Session::updateTable(Time now) {
  table_.allowChat(shares(kChatFeature));
  table_.allowRematch(link_ && shares(kRematchFeature));
  table_.tick(now);
  storeEntries(table_, io_, identity_.key);
  if (match_ && match_->isOutdated()) {
    match_ = std::make_unique<CommittedMatch>(io_, table_, identity_.key);
  }
}

void Session::redialOrFail(Time now) {
  const auto& [cause, isCut] = *lobby_.failure();
  if (!isCut) {
    failureKind_ = cause.kind;
    throw PeerFault(cause.what());
  }
  const auto timeout = options().peerTimeout();
  if (redialDeadline_ == kNever) {
    redialDeadline_ = now + timeout;
    table_.notify(Kind::Link, fmt::format("The link to the host is lost. Redialling for {} s.",
                                          timeout.count()));
  } else if (now >= redialDeadline_) {
    throw PeerFault(fmt::format(
        "the link to the host was lost before the match, and did not come back within {} s ({})",
        timeout.count(), cause.what()));
  }
}

void Session::seatPeer(Lobby::Arrival arrival, Time now) {
  const Peer& peer = arrival.peer;
  dropLink();
  link_ = arrival.link;
  channel_ = std::move(arrival.channel);
  peerFeatures_ = peer.hello.offer ? peer.hello.offer->features : 0;
  hasPeerLeft_ = false;
  if (!peer.isReturning) beginMatch(peer, now);
  watchdog_->linkUp(now);
  if (peer.isReturning || redialDeadline_ != kNever) {
    table_.notify(Kind::Link, fmt::format("The link to {} is back.", match_->peerName()));
  }
  if (peer.isReturning) resumeLink(peer.received, now);
}

void Session::resumeLink(int received, Time now) {
  committed()->catchUp(received);
  transmit(match_->takeOutput(), now);
  if (!shares(kClockFeature)) return watchdog_->restartPeersTurn(now);
  if (const auto used = watchdog_->turnUsed(now)) {
    const auto milliseconds = static_cast<std::uint64_t>(used->count());
    transmit(PayloadWriter().integer(milliseconds, 4).frame(FrameType::Clock).encoded(), now);
  }
}

void Session::beginMatch(const Peer& peer, Time now) {
  // A host whose first guest never moved keeps its fleet for the next.
  const auto fleet = match_ ? record()->fleets()[kHost] : std::nullopt;
  table_.seatPeer(agreeOnMatch(identity_, peer, table_));
  match_.reset();
  updateTable(now);
  if (peer.hello.offer) {
    match_ = std::make_unique<CommittedMatch>(io_, table_, identity_.key);
  } else {
    match_ =
        std::make_unique<BaseMatch>(io_, table_, identity_.key, options().dialect, peer.isReady);
  }
  if (fleet) table_.append(FleetPlaced{kHost, *fleet});
  watchdog_.emplace(options(), table_.clock(), now);
  peerHasLog_ = !peer.madeOffer;
}

// Damage costs only the link: the next one has new keys, and what was lost is sent again.
void Session::receiveBytes(std::string_view bytes, Time now) {
  try {
    channel_.feed(bytes);
    watchdog_->noteReceived(now);
  } catch (const BadRecord& damage) {
    loseLink(damage.what(), now);
  }
}

void Session::receiveFrame(const Frame& frame, Time now) {
  // A guest that has declined the match says that it leaves, too.
  peerHasLog_ |= frame.type != FrameType::Leave;
  if (committed() == nullptr) return match_->receive(frame);
  switch (frame.type) {
    case FrameType::Ping: return;
    case FrameType::Leave: hasPeerLeft_ = true; return;
    case FrameType::Clock:
      ++changes_;
      return watchdog_->syncClock(std::chrono::milliseconds(PayloadReader(frame.payload).u32()),
                                  now);
    case FrameType::Chat:
      return hear(table::Say{kit::printable(frame.payload, kMaxChatLength)}, now);
    case FrameType::Rematch:
      if (!record()->end()) throw Malformed("an offer of a rematch out of turn");
      return hear(table::OfferRematch{}, now);
    case FrameType::Error:
      dropLink();
      throw PeerFault(fmt::format("{} ended the match, saying: {}", match_->peerName(),
                                  kit::truncated(frame.payload, kMaxPayload)));
    default:
      if (frame.type < FrameType::FirstIgnorable) match_->receive(frame);
  }
}

void Session::handleAlarm(Watchdog::Alarm alarm, Time now) {
  const std::string& name = match_->peerName();
  const bool isDecided = record()->match().outcome().has_value();
  switch (alarm) {
    case Watchdog::Alarm::Heartbeat: return transmit(Frame{FrameType::Ping, ""}.encoded(), now);
    case Watchdog::Alarm::DeadLink: return loseLink("it went silent", now);
    case Watchdog::Alarm::OwnClockExpired: return match_->forfeit(Ending::Timeout);
    case Watchdog::Alarm::PeerClockExpired: committed()->claimTimeWin();
    case Watchdog::Alarm::ReconnectTimeout:
      throw PeerFault(
          fmt::format("{}, and did not come back within {} s{}",
                      hasPeerLeft_ ? name + " left" : "the link to " + name + " was lost",
                      options().peerTimeout().count(),
                      lobby_.failure() && options().side == kGuest
                          ? fmt::format(" ({})", lobby_.failure()->cause.what())
                          : ""));
    case Watchdog::Alarm::Stall:
      throw PeerFault(fmt::format("timed out: {} stalled for {} s{}", name,
                                  watchdog_->stallLimit().count(),
                                  isDecided ? ", and sent no proof" : ", with no move or answer"));
  }
}

void Session::transmit(std::string_view frames, Time now) {
  if (!link_ || frames.empty()) return;
  channel_.queue(frames);
  watchdog_->noteSent(now);
}

// The peer will hold us to whatever we send, so a power cut must not take it from our log. One sync
// covers all that an input gave rise to.
void Session::flush() {
  if (!link_ || !channel_.hasOutput()) return;
  io_.syncLog();
  io_.send(*link_, channel_.takeOutput());
}

void Session::dropLink() {
  flush();
  if (link_) io_.close(*link_);
  link_.reset();
  channel_ = {};
  if (match_) table_.withdrawRematch();
  ++changes_;
}

void Session::loseLink(const std::string& how, Time now) {
  const std::string& name = match_->peerName();
  if (record()->end()) {
    const bool hadOffer = table_.series().wantsRematch != PerSide<bool>{};
    if (shares(kRematchFeature)) {
      table_.notify(Kind::Notice,
                    name + (hadOffer ? " has left; the offer of a rematch lapses." : " has left."));
    }
    return dropLink();
  }
  dropLink();
  if (committed() == nullptr && !isDeserted()) {
    throw PeerFault(name +
                    " closed the connection before the match was over (a base peer does that to "
                    "resign, and the original client when it aborts)");
  }
  if (committed() != nullptr && committed()->hasChallenged()) {
    throw PeerFault(name + " left without showing a fleet");
  }
  // The next link's PROOF will tell the peer what we have received.
  io_.syncLog();
  watchdog_->linkDown(now);
  if (isDeserted()) {
    return table_.notify(Kind::Link,
                         name + " has gone before the match began. The seat is open again.");
  }
  const std::string what = hasPeerLeft_ ? name + " has left the match, and can resume it"
                                        : fmt::format("The link to {} is lost: {}", name, how);
  table_.notify(Kind::Link,
                fmt::format("{}. Waiting {} s.", what, options().peerTimeout().count()));
}

void Session::abort(const std::string& why) {
  failure_ = why;
  try {
    const bool wasOpen = match_ && !record()->end();
    if (wasOpen && !match_->abandon(why)) failure_.clear();
    if (wasOpen && record()->end() && !failure_.empty()) failure_ += ", so the result is unproved";
  } catch (const PeerFault& cheat) {
    failure_ = cheat.what();
  }
  if (link_ && committed() != nullptr && !failure_.empty()) {
    channel_.queue(match_->takeOutput() +
                   Frame{FrameType::Error, kit::truncated(failure_, kMaxPayload)}.encoded());
  }
  close();
}

void Session::close() {
  dropLink();
  isClosed_ = true;
  lobby_.clear();
}

// The log holds no password, so a resumed host that had one cannot check a new guest.
bool Session::isSeatOpen() const {
  if (options().side != kHost || isClosed_ || link_) return false;
  if (!match_) return true;
  // The base protocol seats a guest before it has seen the rules, so it can decline only by
  // leaving.
  if (committed() == nullptr) return !peerHasLog_ && !record()->end();
  return awaitsFirstMove(*record()) &&
         (identity_.passwordKey || record()->header().network->isOpenToAll);
}

Time Session::wakeTime() const {
  if (isClosed_) return kNever;
  if (!match_ || isDeserted()) return std::min(lobby_.wakeTime(), redialDeadline_);
  return std::min({lobby_.wakeTime(), watchdog_->next().time, match_->wakeTime()});
}

bool Session::wantsLink() const {
  return options().side == kGuest && !isClosed_ && !link_ && lobby_.empty();
}

seat::GameInfo Session::info() const {
  if (!match_) return {};
  return {.linkDeadline = isDeserted() ? std::nullopt : watchdog_->linkDeadline(),
          .hasPeerLeft = hasPeerLeft_,
          .wire = std::string(toString(match_->wire())),
          .resumable = committed() != nullptr && !record()->end()};
}

}  // namespace battleship::net
