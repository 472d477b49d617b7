#include "battleship/web/host_game.h"

#include <fmt/format.h>

#include <future>

#include "battleship/core/errors.h"
#include "battleship/web/hall.h"
#include "battleship/web/invitation.h"

namespace battleship::web {
namespace {

constexpr std::chrono::seconds kServingOn{4};
constexpr std::chrono::seconds kLongestReview{30};
/// For the last events to leave.
constexpr std::chrono::milliseconds kMoment{200};

std::filesystem::path hostedFolder(const std::filesystem::path& folder) {
  return folder / "web" / "hosted";
}

}  // namespace

HostGame::HostGame(const Options& options, Host host, TablePlan plan, Lobby lobby)
    : host_(host), lobby_(std::move(lobby)), server_(options, [&](Hall& hall, std::uint16_t port) {
        plan.hosting = {options.address, port, !options.password.empty()};
        open(hall, hostedFolder(options.folder) / (Token::random().id() + ".jsonl"), plan);
      }) {
  server_.call([this] {
    isAtTable_ ? showTable() : showLobby();
    watchForAbsence();
  });
  follower_ = std::thread([this] { followLobby(); });
}

HostGame::HostGame(const Options& options, Host host, const std::filesystem::path& file)
    : host_(host), isAtTable_(true), server_(options, [&](Hall& hall, std::uint16_t /*port*/) {
        open(hall, file, std::nullopt);
      }) {
  server_.call([this] {
    showTable();
    watchForAbsence();
  });
}

HostGame::~HostGame() {
  leave();
  if (follower_.joinable()) follower_.join();
  Clock::time_point until = Clock::now() + kMoment;
  server_.call([&] {
    if (endedAt_) until = std::max(until, *endedAt_ + kServingOn);
    std::error_code ignored;
    if (!isAtTable_ || !table_->isInPlay()) std::filesystem::remove(table_->file().path(), ignored);
  });
  std::this_thread::sleep_until(until);
  if (!server_.isReviewing()) return;
  do {
    std::this_thread::sleep_for(kMoment);
  } while (server_.isReviewing() && Clock::now() < until + kLongestReview);
  std::this_thread::sleep_for(kMoment);
}

void HostGame::open(Hall& hall, const std::filesystem::path& file,
                    const std::optional<TablePlan>& plan) {
  table_ = hall.host(file, plan).get();
  if (!host_.staysForRematch) table_->forbidRematch();
  table_->onChange = [this] {
    if (isAtTable_) showTable();
  };
  hall.claimHostedSeat = [this] {
    if (!isAtTable_ && !table_->isMirror() && lobby_->closeIfUnseated()) {
      isAtTable_ = true;
      messagesShown_ = 0;
    }
    return isAtTable_.load();
  };
}

void HostGame::place(Side side, const Fleet& fleet) {
  act(side, [&](auto& game) { game.place(side, fleet); });
}

void HostGame::fire(Side side, const Salvo& cells) {
  act(side, [&](auto& game) { game.fire(side, cells); });
}

void HostGame::forfeit(Side side, Ending reason) {
  act(side, [&](auto& game) { game.forfeit(side, reason); });
}

void HostGame::useHint(Side side) {
  act(side, [&](auto& game) { game.useHint(side); });
}

void HostGame::say(Side side, std::string_view text) {
  act(side, [&](auto& game) { game.say(side, text); });
}

void HostGame::offerRematch(Side side) {
  act(side, [&](auto& game) { game.offerRematch(side); });
}

void HostGame::leave() {
  if (lobby_) lobby_->game.leave();
  std::ignore = changeTable([this] {
    if (!isAtTable_) showLobby();
    table_->close();
  });
}

bool HostGame::changeTable(const Task& change) {
  const auto isStored = std::make_shared<std::promise<bool>>();
  server_.call([&] {
    change();
    table_->commit().whenSynced([isStored](bool value) { isStored->set_value(value); });
  });
  return isStored->get_future().get();
}

void HostGame::act(Side side, const auto& move) {
  if (side != Side::A) throw IllegalMove("that side is the guest's");
  try {
    if (isAtTable_) {
      if (changeTable([&] { move(*table_); })) return;
      throw std::runtime_error("the disk did not take the move");
    }
    // A network game waits for the disk itself, which the server's thread must never do.
    move(lobby_->game);
    server_.call([this] {
      if (!isAtTable_) showLobby();
    });
  } catch (const IllegalMove&) {
    throw;
  } catch (const Refusal& refusal) {
    throw IllegalMove(refusal.what());
  } catch (const std::exception& error) {
    fail(error);
  }
}

void HostGame::followLobby() {
  for (GameState seen; seen.phase != Phase::Closed;) {
    seen =
        lobby_->game.waitUntil([&](const GameState& now) { return now.version != seen.version; });
    server_.call([this] {
      if (!isAtTable_) showLobby();
    });
  }
}

void HostGame::showLobby() {
  GameState next = lobby_->game.state();
  if (!next.logPath.empty()) table_->mirror(next);
  if (next.phase == Phase::Connecting) {
    next.webLink = link();
    next.webQr = qrCode(link());
  }
  show(std::move(next));
}

void HostGame::showTable() {
  GameState next = table_->stateForHost();
  if (table_->isVoid() || table_->isGone()) {
    noteFailure(std::runtime_error("the match is void: its files were lost or damaged"));
  }
  if (table_->isClosed() || table_->isVoid()) next.phase = Phase::Closed;
  next.logPath = table_->isInPlay() || table_->isOver()
                     ? kit::escaped(table_->series().logs().back())
                     : std::string();
  next.resumable = table_->isInPlay();
  next.wire = "web";
  const GameState last = state();
  const bool tookHint = next.round == last.round && next.hintsUsed.b > last.hintsUsed.b;
  show(std::move(next));
  if (tookHint) notify(Message::Kind::Notice, last.names.b + " used a hint.");
}

// Messages and a failure may also come from a bot of the host's, so those shown are kept.
void HostGame::show(GameState next) {
  const std::deque<Message> messages = std::move(next.messages);
  if (!next.end) endedAt_.reset();
  if (next.end && !endedAt_) endedAt_ = Clock::now();
  update([&](GameState& state) {
    next.version = state.version;
    next.messages = std::move(state.messages);
    if (!state.failure.empty()) {
      next.failure = state.failure;
      next.failureKind = state.failureKind;
    }
    state = std::move(next);
  });
  for (const Message& message : messages) {
    if (message.number <= messagesShown_) continue;
    messagesShown_ = message.number;
    notify(message.kind, message.text, message.from);
  }
}

void HostGame::watchForAbsence() {
  if (!host_.patience) return;
  if (!isAtTable_ || !table_->isInPlay() || table_->audience.hasPlayer()) {
    table_->attended = Clock::now();
  }
  if (Clock::now() - table_->attended <= *host_.patience) {
    return server_.loop().post([this] { watchForAbsence(); }, kMoment);
  }
  noteFailure(std::runtime_error(
      fmt::format("timed out: the browser has been away for {} s", host_.patience->count())));
  table_->close();
}

HostedTable findHostedTable(const std::filesystem::path& folder, const std::filesystem::path& log) {
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(hostedFolder(folder), ignored)) {
    try {
      const Series series(file.path());
      if (std::filesystem::equivalent(series.logs().back(), log, ignored)) {
        return {file.path(), series.plan().hosting.value()};
      }
    } catch (const std::exception&) {
      // Another host's, which is in use.
    }
  }
  throw InputError(fmt::format("{}: the browser's seat in that match is not in {}, or is in use",
                               kit::escaped(log), kit::escaped(hostedFolder(folder))));
}

}  // namespace battleship::web
