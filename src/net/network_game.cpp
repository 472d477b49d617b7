#include "battleship/net/network_game.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/net/address.h"
#include "battleship/net/base_messages.h"
#include "battleship/record/crypto.h"
#include "battleship/record/key_file.h"

namespace battleship::net {
namespace {

constexpr std::chrono::milliseconds kRedialPause{200};
constexpr std::chrono::seconds kReconnectPatience{2};

Time now() { return std::chrono::steady_clock::now(); }

Rules rulesOffered(const Settings& settings) {
  return settings.dialect ? base::rules() : settings.rules.value_or(Rules{});
}

std::vector<std::string> joinCommandsFor(const Settings& settings) {
  std::vector<std::string> addresses{settings.address};
  if (settings.address.empty() || settings.address == "0.0.0.0" || settings.address == "::") {
    addresses.clear();
    for (const Interface& interface : localInterfaces()) {
      if (!interface.isLoopback || addresses.empty()) addresses.push_back(interface.address);
    }
  }
  std::vector<std::string> commands;
  for (const std::string& address : addresses) {
    // A shell would take the brackets of an IPv6 address for a pattern.
    const std::string where = hostAndPort(address, settings.port);
    std::string command = "battleship join " + (where.starts_with('[') ? "'" + where + "'" : where);
    if (settings.game != 0) command += fmt::format(" --game {}", settings.game);
    if (!settings.password.empty()) command += " --password PASSWORD";
    commands.push_back(command);
  }
  return commands;
}

}  // namespace

NetworkGame::NetworkGame(Settings settings, std::optional<std::filesystem::path> log, bool findable)
    : settings_(std::move(settings)), logPath_(std::move(log)) {
  listenIfHost();
  session_.emplace(static_cast<Shell&>(*this), settings_);
  const Side own = settings_.side;
  update([&](GameState& state) {
    state.names[own] = settings_.player.name;
    state.control[own] = settings_.player.bot.empty() ? Control::Person : Control::Bot;
    state.control[other(own)] = Control::Peer;
    state.match = Match(rulesOffered(settings_));
    state.status =
        own == kHost ? "Waiting for a guest"
                     : "Joining " + printable(hostAndPort(settings_.address, settings_.port), 300);
    if (own == kHost) state.joinCommands = joinCommandsFor(settings_);
  });
  if (own == kHost && findable) {
    announcer_.emplace(FoundGame{settings_.player.name, rulesOffered(settings_), settings_.address,
                                 settings_.port, settings_.game, !settings_.password.empty()});
    if (!announcer_->isListening()) {
      notify(Message::Kind::Notice, "A search will not find this game: a guest needs its address.");
    }
  }
  start();
}

NetworkGame::NetworkGame(Settings settings, std::filesystem::path log, MatchRecord record)
    : settings_(std::move(settings)), logPath_(std::move(log)) {
  if (!record.isPledged()) {
    throw InputError(shown(*logPath_) + ": a match in the base protocol cannot be resumed");
  }
  const SigningKey key = loadKeyBeside(*logPath_, record.header());
  log_.emplace(*logPath_);
  listenIfHost();
  notify(Message::Kind::Notice,
         fmt::format("Waiting up to {} s for {} to come back.", settings_.patience().count(),
                     record.header().players[other(settings_.side)].name));
  session_.emplace(static_cast<Shell&>(*this), settings_, std::move(record), key, now());
  start();
}

void NetworkGame::listenIfHost() {
  if (settings_.side != kHost) return;
  std::tie(settings_.address, settings_.port) =
      transport_.listen(settings_.address, settings_.port);
}

void NetworkGame::start() {
  followUp();
  transport_.start();
}

Transport::Handlers NetworkGame::handlers() {
  return {
      [this](LinkId link) { step([&](Time time) { session_->opened(link, time); }); },
      [this](LinkId link, std::string_view bytes) {
        step([&](Time time) { session_->received(link, bytes, time); });
      },
      [this](LinkId link) { step([&](Time time) { session_->closed(link, time); }); },
      [this](const std::string& why) {
        step([&](Time) {
          if (session_->record() == nullptr) throw std::runtime_error(why);
        });
      },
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
  followUp();
}

void NetworkGame::command(Side side, const std::function<void(Time)>& action) {
  if (side != settings_.side) throw IllegalMove("that side is the peer's");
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

void NetworkGame::followUp() {
  const bool isSeated = session_->record() != nullptr;
  if (isSeated || session_->isClosed()) announcer_.reset();
  if (session_->isClosed()) {
    transport_.shutDown();
  } else if (session_->wantsLink()) {
    const bool isRedial = std::exchange(hasDialled_, true);
    transport_.dial(settings_.address, settings_.port,
                    isRedial ? kRedialPause : std::chrono::milliseconds(0),
                    isSeated ? kReconnectPatience : settings_.patience());
  }
  transport_.wakeAt(session_->wakeTime());

  if (std::exchange(shownRevision_, session_->revision()) == session_->revision()) return;
  if (session_->isClosed()) log_.reset();
  update([&](GameState& state) {
    session_->show(state);
    if (isSeated && logPath_) state.logPath = shown(*logPath_);
  });
}

void NetworkGame::beginLog(const LogHeader& header, const SigningKey& key) {
  if (!logPath_) return;
  const auto path = log_ ? rematchLogPath(*logPath_, header.round) : *logPath_;
  log_ = MatchLogWriter(path, header);
  logPath_ = path;
  // The log is new, so a key file of its name is left over from one that was deleted.
  removeKeyBeside(*logPath_);
  if (header.players.a.key) saveKeyBeside(*logPath_, key);
}

void NetworkGame::log(const LogEntry& entry) {
  if (!log_) return;
  log_->append(entry);
  if (std::holds_alternative<End>(entry)) removeKeyBeside(*logPath_);
}

void NetworkGame::place(Side side, const Fleet& fleet) {
  command(side, [&](Time time) { session_->place(fleet, time); });
}

void NetworkGame::fire(Side side, const Salvo& cells) {
  command(side, [&](Time time) { session_->fire(cells, time); });
}

void NetworkGame::forfeit(Side side, Ending reason) {
  command(side, [&](Time time) { session_->forfeit(reason, time); });
}

void NetworkGame::useHint(Side side) {
  command(side, [&](Time time) { session_->useHint(time); });
}

void NetworkGame::say(Side side, std::string_view text) {
  command(side, [&](Time time) { session_->say(text, time); });
}

void NetworkGame::offerRematch(Side side) {
  command(side, [&](Time time) { session_->offerRematch(time); });
}

void NetworkGame::leave() {
  command(settings_.side, [&](Time) { session_->leave(); });
}

}  // namespace battleship::net
