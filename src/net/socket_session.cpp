#include "battleship/net/socket_session.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/files/key_file.h"
#include "battleship/net/address.h"
#include "battleship/seat/game.h"
#include "kit/data/crypto.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::chrono::milliseconds kRedialPause{200};
constexpr std::chrono::seconds kReconnectTimeout{2};

Time now() { return std::chrono::steady_clock::now(); }

std::vector<std::string> joinCommandsFor(const SessionOptions& options) {
  std::vector<std::string> addresses{options.address};
  if (kit::isEverywhere(options.address)) addresses = shareableAddresses();
  std::vector<std::string> commands;
  for (const std::string& address : addresses) {
    std::string command =
        "battleship join " + kit::shellWord(kit::hostAndPort(address, options.port));
    if (options.game != 0) command += fmt::format(" --game {}", options.game);
    if (!options.password.empty()) command += " --password PASSWORD";
    commands.push_back(command);
  }
  return commands;
}

}  // namespace

SocketSession::SocketSession(EventLoop& loop, table::Table& table, SessionOptions options,
                             std::optional<MatchRecord> resumed, std::function<void()> onChange)
    : loop_(loop),
      table_(table),
      options_(std::move(options)),
      onChange_(std::move(onChange)),
      transport_(loop, handlers()) {
  std::optional<kit::SigningKey> key;
  if (resumed) {
    const std::filesystem::path path = table_.plan().log;
    shownLogPath_ = kit::escaped(path);
    if (!resumed->usesCommitments()) {
      throw InputError(shownLogPath_ + ": a match in the base protocol cannot be resumed");
    }
    key = loadKeyBeside(path, resumed->header());
    log_.emplace(path);
  }
  if (options_.side == kHost) {
    std::tie(options_.address, options_.port) =
        transport_.listen(options_.address, options_.port, options_.peerTimeout());
    // Idle callers must leave descriptors for the guest, the log, discovery and a bot's pipes.
    options_.maxCallers =
        std::clamp(transport_.spareDescriptors() / 2, std::size_t{10}, options_.maxCallers + 8) - 8;
    joinCommands_ = joinCommandsFor(options_);
  }
  SessionIo& io = *this;
  resumed ? session_.emplace(io, table_, options_, std::move(*resumed), *key, now())
          : session_.emplace(io, table_, options_);
  prepareNextStep();
}

seat::GameInfo SocketSession::info() const {
  seat::GameInfo info = session_->info();
  info.logPath = shownLogPath_;
  if (session_->record() != nullptr) return info;
  info.joinCommands = joinCommands_;
  info.status = options_.side == kHost
                    ? "Waiting for a guest"
                    : "Joining " + kit::hostAndPort(options_.address, options_.port);
  return info;
}

void SocketSession::play(const table::Command& command) {
  std::optional<IllegalMove> refusal;
  step([&] {
    try {
      session_->play(command, now());
    } catch (const IllegalMove& error) {
      refusal = error;
    }
  });
  if (refusal) throw IllegalMove(*refusal);
}

void SocketSession::seatGunner(const seat::Gunner& gunner) {
  step([&] { session_->seatGunner(gunner, now()); });
}

void SocketSession::quit() {
  step([this] { session_->quit(now()); });
}

Transport::Handlers SocketSession::handlers() {
  return {
      [this](LinkId link) { step([&] { session_->opened(link, now()); }); },
      [this](LinkId link, std::string_view bytes) {
        step([&] { session_->received(link, bytes, now()); });
      },
      [this](LinkId link) { step([&] { session_->closed(link, now()); }); },
      [this](const std::string& why) { step([&] { session_->dialFailed(why, now()); }); },
      [this] { step([&] { session_->tick(now()); }); },
  };
}

// An error here is our own, such as a full disk.
void SocketSession::step(const std::function<void()>& action) {
  try {
    action();
    if (log_) log_->flush();
  } catch (const std::exception& error) {
    session_->fail(error.what(), seat::failureKindOf(error));
  }
  prepareNextStep();
  if (std::exchange(shownRevision_, session_->revision()) != session_->revision()) onChange_();
}

void SocketSession::prepareNextStep() {
  if (!session_->isSeatOpen()) {
    announcer_.reset();
  } else if (options_.isFindable && !announcer_) {
    announcer_.emplace(loop_,
                       FoundGame{options_.player.name, table_.plan().setup.rules, options_.address,
                                 options_.port, options_.game, !options_.password.empty()});
    if (!announcer_->isListening()) {
      table_.notify(Message::Kind::Notice,
                    "A search will not find this game: a guest needs its address.");
    }
  }
  if (session_->isClosed()) {
    transport_.shutDown();
    log_.reset();
  } else if (session_->wantsLink()) {
    const bool isRedial = session_->isRedialling();
    transport_.dial({options_.address, options_.port,
                     isRedial ? kRedialPause : std::chrono::milliseconds(0), options_.peerTimeout(),
                     isRedial ? kReconnectTimeout : options_.peerTimeout()});
  }
  transport_.wakeAt(session_->wakeTime());
}

void SocketSession::beginLog(const LogHeader& header, const kit::SigningKey& key) {
  const std::filesystem::path path = table_.series().logs.back();
  if (table_.plan().log.empty()) return;
  if (log_ && header.round == 1) std::filesystem::remove(path);
  log_ = MatchLogWriter(path, header);
  shownLogPath_ = kit::escaped(path);
  // The log is new, so a key file of its name is left over from one that was deleted.
  removeKeyBeside(path);
  if (!header.players.a.key) return;
  try {
    saveKeyBeside(path, key);
    log_->sync();
  } catch (...) {
    // Without its key the log cannot be resumed, and would only keep its name from being used.
    removeKeyBeside(path);
    std::filesystem::remove(path);
    shownLogPath_.clear();
    throw;
  }
}

void SocketSession::log(const LogEntry& entry) {
  if (!log_) return;
  log_->queue(entry);
  if (std::holds_alternative<End>(entry)) removeKeyBeside(log_->path());
}

}  // namespace battleship::net
