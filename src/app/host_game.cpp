#include "battleship/app/host_game.h"

#include <fmt/format.h>

#include <future>

#include "battleship/api/api.h"
#include "battleship/web/invitation.h"

namespace battleship::app {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr std::chrono::seconds kServingOn{4};
constexpr std::chrono::seconds kLongestReview{30};
/// This is long enough for the last events to leave.
constexpr std::chrono::milliseconds kMoment{200};

}  // namespace

HostGame::HostGame(Options options)
    : Game(Side::A),
      server_(std::in_place, *loop_.context(), options.server),
      isRefereed_(!options.session) {
  if (options.plan) options.plan->hosting.value().port = server_->port();
  api::MatchDirectory& directory = server_->api().directory;
  match_ = directory.host(options.file, options.plan);
  directory.claimHostedSeat = [this] { return seatBrowser(); };
  if (!options.staysForRematch) match_->forbidRematch();
  try {
    if (options.session) {
      peer_.emplace(loop_, match_->table(), *options.session, std::nullopt, [this] {
        if (isRefereed_) return;
        match_->publish();
        show();
      });
    }
  } catch (...) {
    removeUnlessResumable();
    throw;
  }
  match_->onChange = [this] { show(); };
  show();
  if (options.timeout) watchForAbsence(*options.timeout);
  loop_.beforeInterrupt([this] { close(); });
  loop_.start();
}

HostGame::~HostGame() {
  leave();
  table::Time until = SteadyClock::now() + kMoment;
  loop_.call([&] {
    if (endedAt_) until = std::max(until, *endedAt_ + kServingOn);
    removeUnlessResumable();
  });
  std::this_thread::sleep_until(until);
  for (bool isReviewing = true; isReviewing && SteadyClock::now() < until + kLongestReview;) {
    loop_.call([&] { isReviewing = server_->api().isReviewing(); });
    if (isReviewing) std::this_thread::sleep_for(2 * kMoment);
  }
  loop_.call([this] {
    match_.reset();
    server_.reset();
  });
  loop_.finish();
}

void HostGame::send(Side side, const table::Command& command) {
  try {
    if (!callAndSync([&] { isRefereed_ ? match_->apply(side, command) : peer_->play(command); })) {
      throw std::runtime_error("the disk did not take the move");
    }
  } catch (const IllegalMove&) {
    throw;
  } catch (const std::exception& error) {
    fail(error);
  }
}

void HostGame::warn(std::string_view text) {
  loop_.call([&] {
    match_->table().notify(Message::Kind::Warning, text);
    match_->publish();
  });
}

void HostGame::leave() {
  std::ignore = callAndSync([this] { close(); });
  markClosed();
}

void HostGame::close() {
  if (peer_) peer_->quit();
  match_->table().close();
  match_->publish();
}

bool HostGame::callAndSync(const std::function<void()>& change) {
  const auto isStored = std::make_shared<std::promise<bool>>();
  loop_.call([&] {
    change();
    match_->commit().whenSynced([isStored](bool value) { isStored->set_value(value); });
  });
  return isStored->get_future().get();
}

bool HostGame::seatBrowser() {
  if (isRefereed_ || match_->table().isPeerMatch() || peer_->session().isClosed()) {
    return isRefereed_;
  }
  isRefereed_ = true;
  peer_->quit();
  return true;
}

void HostGame::show() {
  const table::Table& table = match_->table();
  endedAt_ =
      match_->isOver() ? endedAt_.value_or(SteadyClock::now()) : std::optional<table::Time>();
  seat::GameInfo info = isRefereed_ ? seat::GameInfo{.wire = "web"} : peer_->info();
  if (table.series().hasOpenSeat()) {
    info.webLink = links().shared;
    info.otherWebLinks = links().others;
    info.webQr = web::qrCode(links().shared);
  } else if (isRefereed_) {
    info.logPath = kit::escaped(std::filesystem::path(table.series().logs.back()));
    info.resumable = isResumable();
  }
  const bool isLost = table.isVoid() || match_->isGone();
  if (table.isVoid()) noteFailure("the match is void: its files were lost or damaged");
  if (match_->isGone()) noteFailure("the match's files cannot be read or written");
  if (!isRefereed_) noteFailure(peer_->session().failure(), peer_->session().failureKind());
  publish(table, info);
  if (isLost || table.isClosed() || (!isRefereed_ && peer_->session().isClosed())) markClosed();
}

void HostGame::watchForAbsence(std::chrono::seconds timeout) {
  api::Scheduler& scheduler = server_->api().environment.scheduler;
  if (!isRefereed_ || !match_->isInPlay() || match_->subscribers.has(seatNumber(Side::B))) {
    match_->lastSeen = scheduler.now();
  }
  if (scheduler.now() - match_->lastSeen <= timeout) {
    return scheduler.post([this, timeout] { watchForAbsence(timeout); }, kMoment);
  }
  noteFailure(fmt::format("timed out: the browser has been away for {} s", timeout.count()));
  close();
}

// Files that cannot be read just now may hold a whole match.
bool HostGame::isResumable() const {
  return isRefereed_ && (match_->isInPlay() || match_->isGone());
}

void HostGame::removeUnlessResumable() {
  if (isResumable()) return;
  try {
    server_->api().environment.storage.cut(match_->fileName(), 0);
  } catch (const std::runtime_error&) {
    // A file that stays behind holds no match, and does no harm.
  }
}

}  // namespace battleship::app
