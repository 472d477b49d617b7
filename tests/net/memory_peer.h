#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "battleship/files/match_journal.h"
#include "battleship/net/handshake.h"
#include "battleship/net/session.h"
#include "battleship/play/strategy_player.h"
#include "battleship/record/log_json.h"
#include "kit/files/journal_file.h"

namespace battleship::test {

using table::Fire;
using table::GiveUp;
using table::OfferRematch;
using table::Place;
using table::Say;
using table::UseHint;

inline net::SessionOptions settingsFor(Side side, const char* rules = nullptr) {
  net::SessionOptions settings{.side = side, .player = {side == net::kHost ? "Ada" : "Grace"}};
  settings.id = side == net::kHost ? 1 : 2;
  if (rules != nullptr) settings.rules = Rules::parse(rules);
  return settings;
}

/// Thrown through a session, which is then of no more use.
struct PowerCut {};

/// A session whose sockets and log are strings, with a bot to make its moves.
class MemoryPeer final : public net::SessionIo {
 public:
  explicit MemoryPeer(const net::SessionOptions& wishes) : settings(wishes) { startAnew(); }

  void send(net::LinkId link, std::string_view bytes) override {
    takeStep();
    sent[link] += bytes;
  }
  void close(net::LinkId link) override { closed.insert(link); }
  void drop(net::LinkId link) override { closed.insert(link); }
  void beginLog(const LogHeader& header, const kit::SigningKey& signingKey) override {
    takeStep();
    if (isDiskFull) throw std::runtime_error("the disk is full");
    if (header.round == 1) logs.clear();
    key = signingKey;
    syncedBytes_ = 0;
    chain_ = {};
    logs.push_back(kit::chainedLine(toJson(header), chain_));
    bot_.newGame(header.rules, static_cast<std::uint64_t>(settings.side));
  }
  void log(const LogEntry& entry) override {
    takeStep();
    logs.back() += kit::chainedLine(toJson(entry), chain_);
  }
  void syncLog() override {
    if (logs.empty() || syncedBytes_ == logs.back().size()) return;
    takeStep();
    syncedBytes_ = logs.back().size();
    ++syncs;
  }
  [[nodiscard]] Digest logHash() const override { return chain_; }

  [[nodiscard]] seat::View view() const {
    seat::View shown{table_->viewFor(settings.side), session->info(), session->failure(),
                     session->failureKind()};
    if (session->isClosed()) shown.phase = Phase::Closed;
    return shown;
  }
  /// All the notices since the session began.
  [[nodiscard]] std::string told() const {
    std::string text;
    for (const Message& message : view().messages) {
      if (message.kind != Message::Kind::Chat) text += message.text + '\n';
    }
    return text;
  }
  [[nodiscard]] std::vector<std::string> chat() const {
    std::vector<std::string> lines;
    for (const Message& message : view().messages) {
      if (message.kind == Message::Kind::Chat) lines.push_back(message.text);
    }
    return lines;
  }
  [[nodiscard]] MatchLog lastLog() const { return parseMatchLog(kit::parseJournal(logs.back())); }

  /// Makes the move that is due, if there is one.
  bool move(net::Time now) {
    if (isThinking || session->isClosed() || !table_->mustMove(settings.side)) return false;
    const Match& match = session->record()->match();
    if (table_->phase() == Phase::Placing) {
      session->play(Place{bot_.placeFleet()}, now);
    } else {
      session->play(Fire{bot_.callShots(match.gridOf(settings.side), match.expected().cells)}, now);
    }
    return true;
  }

  /// From now on, until a restart, the session asks the bot for its shots by itself.
  void seatGunner(net::Time now) {
    const auto gunner = [this](const table::View& shown) -> table::BotSeat::Decision {
      const Match& match = shown.match;
      return {Fire{bot_.callShots(match.gridOf(settings.side), match.expected().cells)}};
    };
    session->seatGunner(gunner, now);
  }

  /// As after kill -9 and the same command again, with no log to resume.
  void startAnew() { session.emplace(*this, newTable(), settings); }

  /// As after kill -9 and `resume`: only the log and the key are left.
  void restart(net::Time now) {
    MatchRecord record = lastLog().record;
    if (record.end()) return session->fail("", FailureKind::Other);
    const net::SessionOptions logged = net::optionsOf(record.header());
    session.emplace(*this, newTable(), logged, std::move(record), *key, now);
  }

  /// As `restart`, but all that was not synced is gone.
  void recoverFromPowerCut(net::Time now) {
    if (!logs.empty()) logs.back().resize(syncedBytes_);
    if (!logs.empty() && logs.back().empty()) logs.pop_back();
    if (logs.empty()) return startAnew();
    chain_ = kit::parseJournal(logs.back()).lines.back().hash;
    restart(now);
  }

  net::SessionOptions settings;
  std::optional<net::Session> session;
  std::map<net::LinkId, std::string> sent;
  std::set<net::LinkId> closed;
  std::vector<std::string> logs;
  bool isThinking = false;
  bool isDiskFull = false;
  std::optional<kit::SigningKey> key;
  /// Those that had something to do.
  int syncs = 0;
  /// How many writes, syncs and sends succeed before one throws `PowerCut`. Negative for all.
  int stepsUntilPowerCut = -1;

 private:
  table::Table& newTable() {
    return table_.emplace(net::waitingPlan(settings, "log"), table::Table::Options{});
  }
  void takeStep() {
    if (stepsUntilPowerCut >= 0 && stepsUntilPowerCut-- == 0) throw PowerCut();
  }

  std::optional<table::Table> table_;
  StrategyPlayer bot_{Registry::builtIn(), "dfs"};
  std::size_t syncedBytes_ = 0;
  Digest chain_{};
};

/// Two peers, the wire between them, and a clock that jumps ahead whenever both wait.
class MemoryTable {
 public:
  MemoryTable(const net::SessionOptions& hostSettings, const net::SessionOptions& guestSettings)
      : host(hostSettings), guest(guestSettings) {}
  explicit MemoryTable(const char* rules)
      : MemoryTable(settingsFor(net::kHost, rules), settingsFor(net::kGuest)) {}

  MemoryPeer& peer(Side side) { return side == net::kHost ? host : guest; }

  /// Until `isDone`, or until both are closed or `limit` has passed. Returns `isDone()`.
  template <typename Condition>
  bool runUntil(Condition isDone, std::chrono::seconds limit = std::chrono::seconds(300)) {
    const net::Time end = now + limit;
    while (!isDone()) {
      if (step()) continue;
      const net::Time wake = std::min(host.session->wakeTime(), guest.session->wakeTime());
      now = std::max(now, std::min(wake, end));
      if (wake > end) return false;
      host.session->tick(now);
      guest.session->tick(now);
    }
    return true;
  }
  void runFor(std::chrono::seconds span) {
    runUntil([] { return false; }, span);
  }
  bool finish() {
    return runUntil([this] { return isOver(host) && isOver(guest); });
  }
  bool runToMove(int moves) {
    return runUntil([&] {
      const MatchRecord* record = host.session->record();
      return record != nullptr && record->match().expected().kind == Expected::Kind::Call &&
             record->match().moves() >= moves;
    });
  }

  /// Both sides learn that the connection is gone, and what was on its way is lost.
  void cut() {
    if (!link) return;
    const net::LinkId lost = *std::exchange(link, std::nullopt);
    host.session->closed(lost, now);
    guest.session->closed(lost, now);
  }

  MemoryPeer host;
  MemoryPeer guest;
  net::Time now{};
  std::optional<net::LinkId> link;
  /// How many bytes arrive at once, and how many have.
  std::size_t chunk = 4096;
  std::size_t delivered = 0;
  /// What has arrived from each side over the latest link: all that a listener has.
  PerSide<std::string> carried;
  /// While set, bytes vanish, no side hears of a close, and dialling fails.
  bool isPartitioned = false;

 private:
  static bool isOver(const MemoryPeer& peer) {
    const MatchRecord* record = peer.session->record();
    return peer.session->isClosed() || (record != nullptr && record->end());
  }

  bool step() {
    if (isPartitioned) {
      if (link) host.sent[*link] = guest.sent[*link] = "";
      return host.move(now) || guest.move(now);
    }
    if (link && (deliver(guest, host) || deliver(host, guest))) return true;
    if (link && (host.closed.contains(*link) || guest.closed.contains(*link))) {
      cut();
      return true;
    }
    if (!link && guest.session->wantsLink() && !host.session->isClosed()) {
      // Dialling takes no time here, so a guest that is always refused would never time out.
      if (lastLink_ == 50) throw std::logic_error("the guest keeps redialling");
      link = ++lastLink_;
      carried = {};
      host.session->opened(*link, now);
      guest.session->opened(*link, now);
      return true;
    }
    return host.move(now) || guest.move(now);
  }

  bool deliver(MemoryPeer& from, MemoryPeer& to) {
    std::string& waiting = from.sent[*link];
    const std::string bytes = waiting.substr(0, chunk);
    waiting.erase(0, chunk);
    delivered += bytes.size();
    carried[from.settings.side] += bytes;
    if (!bytes.empty()) to.session->received(*link, bytes, now);
    return !bytes.empty();
  }

  net::LinkId lastLink_ = 0;
};

}  // namespace battleship::test
