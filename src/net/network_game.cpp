#include "battleship/net/network_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/files/key_file.h"
#include "battleship/net/address.h"
#include "battleship/net/base_messages.h"
#include "kit/data/crypto.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

constexpr std::chrono::milliseconds kRedialPause{200};
constexpr std::chrono::seconds kReconnectTimeout{2};

Time now() { return std::chrono::steady_clock::now(); }

Rules rulesOffered(const SessionOptions& options) {
  return options.dialect ? base::rules() : options.rules.value_or(Rules{});
}

std::vector<std::string> joinCommandsFor(const SessionOptions& options) {
  std::vector<std::string> addresses{options.address};
  if (options.address.empty() || options.address == "0.0.0.0" || options.address == "::") {
    addresses.clear();
    for (const Interface& interface : localInterfaces()) {
      if (!interface.isLoopback || addresses.empty()) addresses.push_back(interface.address);
    }
  }
  std::vector<std::string> commands;
  for (const std::string& address : addresses) {
    std::string command = "battleship join " + kit::shellWord(hostAndPort(address, options.port));
    if (options.game != 0) command += fmt::format(" --game {}", options.game);
    if (!options.password.empty()) command += " --password PASSWORD";
    commands.push_back(command);
  }
  return commands;
}

}  // namespace

NetworkGame::NetworkGame(SessionOptions options, std::optional<std::filesystem::path> log,
                         bool findable)
    : options_(std::move(options)), logPath_(std::move(log)), isFindable_(findable) {
  listenIfHost();
  session_.emplace(static_cast<SessionIo&>(*this), options_);
  const Side own = options_.side;
  update([&](GameState& state) {
    state.names[own] = options_.player.name;
    state.control[own] = options_.player.bot.empty() ? Control::Person : Control::Bot;
    state.control[other(own)] = Control::Peer;
    state.match = Match(rulesOffered(options_));
    state.status =
        own == kHost
            ? "Waiting for a guest"
            : "Joining " + kit::printable(hostAndPort(options_.address, options_.port), 300);
    if (own == kHost) state.joinCommands = joinCommandsFor(options_);
  });
  start();
}

NetworkGame::NetworkGame(SessionOptions options, std::filesystem::path log, MatchRecord record)
    : options_(std::move(options)), logPath_(std::move(log)) {
  if (!record.usesCommitments()) {
    throw InputError(kit::escaped(*logPath_) + ": a match in the base protocol cannot be resumed");
  }
  const kit::SigningKey key = loadKeyBeside(*logPath_, record.header());
  log_.emplace(*logPath_);
  listenIfHost();
  notify(Message::Kind::Link,
         fmt::format("Waiting up to {} s for {} to come back.", options_.peerTimeout().count(),
                     record.header().players[other(options_.side)].name));
  session_.emplace(static_cast<SessionIo&>(*this), options_, std::move(record), key, now());
  start();
}

void NetworkGame::listenIfHost() {
  if (options_.side != kHost) return;
  std::tie(options_.address, options_.port) =
      transport_.listen(options_.address, options_.port, options_.peerTimeout());
  // Idle callers must leave descriptors for the guest, the log, discovery and a bot's pipes.
  options_.maxCallers =
      std::clamp(transport_.spareDescriptors() / 2, std::size_t{10}, options_.maxCallers + 8) - 8;
}

void NetworkGame::start() {
  afterStep();
  transport_.start();
}

Transport::Handlers NetworkGame::handlers() {
  return {
      [this](LinkId link) { step([&](Time time) { session_->opened(link, time); }); },
      [this](LinkId link, std::string_view bytes) {
        step([&](Time time) { session_->received(link, bytes, time); });
      },
      [this](LinkId link) { step([&](Time time) { session_->closed(link, time); }); },
      [this](const std::string& why) { step([&](Time time) { session_->dialFailed(why, time); }); },
      [this] { step([&](Time time) { session_->tick(time); }); },
  };
}

// An error here is our own, such as a full disk. The peer sees only a lost link, and so waits for
// us to resume.
void NetworkGame::step(const std::function<void(Time)>& action) {
  try {
    action(now());
  } catch (const std::exception& error) {
    noteFailure(error);
    session_->leave();
  }
  afterStep();
}

void NetworkGame::call(Side side, const std::function<void(Time)>& action) {
  if (side != options_.side) throw IllegalMove("that side is the peer's");
  std::optional<IllegalMove> refusal;
  transport_.call([&] {
    step([&](Time time) {
      try {
        action(time);
      } catch (const IllegalMove& error) {
        refusal = error;
      }
    });
  });
  if (refusal) throw IllegalMove(*refusal);
}

void NetworkGame::afterStep() {
  const bool isSeated = session_->record() != nullptr;
  if (!session_->isSeatOpen()) {
    announcer_.reset();
  } else if (isFindable_ && !announcer_) {
    announcer_.emplace(FoundGame{options_.player.name, rulesOffered(options_), options_.address,
                                 options_.port, options_.game, !options_.password.empty()});
    if (!announcer_->isListening()) {
      notify(Message::Kind::Notice, "A search will not find this game: a guest needs its address.");
    }
  }
  if (session_->isClosed()) {
    transport_.shutDown();
  } else if (session_->wantsLink()) {
    const bool isRedial = session_->isRedialling();
    transport_.dial({options_.address, options_.port,
                     isRedial ? kRedialPause : std::chrono::milliseconds(0), options_.peerTimeout(),
                     isRedial ? kReconnectTimeout : options_.peerTimeout()});
  }
  transport_.wakeAt(session_->wakeTime());

  if (std::exchange(shownRevision_, session_->revision()) == session_->revision()) return;
  if (session_->isClosed()) log_.reset();
  update([&](GameState& state) {
    session_->show(state);
    if (isSeated && logPath_) state.logPath = kit::escaped(*logPath_);
  });
}

void NetworkGame::beginLog(const LogHeader& header, const kit::SigningKey& key) {
  if (!logPath_) return;
  if (log_ && header.round == 1) std::filesystem::remove(*logPath_);
  const auto path = header.round > 1 ? rematchLogPath(*logPath_, header.round) : *logPath_;
  log_ = MatchLogWriter(path, header);
  logPath_ = path;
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
    logPath_.reset();
    throw;
  }
}

void NetworkGame::log(const LogEntry& entry) {
  if (!log_) return;
  log_->append(entry);
  if (std::holds_alternative<End>(entry)) removeKeyBeside(*logPath_);
}

bool NetworkGame::closeIfUnseated() {
  bool isWaiting = false;
  call(options_.side, [&](Time) {
    isWaiting = session_->record() == nullptr && !session_->isClosed();
    if (isWaiting) session_->leave();
  });
  return isWaiting;
}

void NetworkGame::leave() {
  call(options_.side, [&](Time) { session_->leave(); });
}

}  // namespace battleship::net
