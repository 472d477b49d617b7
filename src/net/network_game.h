#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "battleship/files/match_journal.h"
#include "battleship/net/discovery.h"
#include "battleship/net/session.h"
#include "battleship/net/transport.h"
#include "battleship/seat/game.h"

namespace battleship::net {

/// A `Session` wired to real sockets, a real log and the clock.
class NetworkGame final : public Game, private SessionIo {
 public:
  /// Hosts or joins, as `options` say. A host is listening when this returns, or it has thrown.
  /// Without `log` it keeps none. A `findable` host answers discovery while its seat is open.
  NetworkGame(SessionOptions options, std::optional<std::filesystem::path> log, bool findable);
  /// Goes on with the unfinished `record`, read from `log`.
  NetworkGame(SessionOptions options, std::filesystem::path log, MatchRecord record);

  /// With the address and port that a host really got.
  [[nodiscard]] const SessionOptions& options() const { return options_; }

  /// Gives up the wait for a guest, in one step. False if one is seated, or it is closed already.
  [[nodiscard]] bool closeIfUnseated();

  void place(Side side, const Fleet& fleet) override { command(side, &Session::place, fleet); }
  void fire(Side side, const Salvo& cells) override { command(side, &Session::fire, cells); }
  void forfeit(Side side, Ending reason) override { command(side, &Session::forfeit, reason); }
  void useHint(Side side) override { command(side, &Session::useHint); }
  void say(Side side, std::string_view text) override { command(side, &Session::say, text); }
  void offerRematch(Side side) override { command(side, &Session::offerRematch); }
  void leave() override;

 private:
  void send(LinkId link, std::string_view bytes) override { transport_.send(link, bytes); }
  void close(LinkId link) override { transport_.close(link); }
  void drop(LinkId link) override { transport_.drop(link); }
  void beginLog(const LogHeader& header, const kit::SigningKey& key) override;
  void log(const LogEntry& entry) override;
  void syncLog() override {
    if (log_) log_->sync();
  }
  [[nodiscard]] Digest logHash() const override { return log_ ? log_->chain() : Digest{}; }
  void showMessage(Message::Kind kind, std::string_view text) override { notify(kind, text); }
  void showChat(Side from, std::string_view text) override {
    notify(Message::Kind::Chat, text, from);
  }

  [[nodiscard]] Transport::Handlers handlers();
  void listenIfHost();
  void start();
  void step(const std::function<void(Time)>& action);
  void call(Side side, const std::function<void(Time)>& action);
  template <typename Move, typename... Arguments>
  void command(Side side, Move move, const Arguments&... arguments) {
    call(side, [&](Time time) { std::invoke(move, *session_, arguments..., time); });
  }
  void afterStep();

  SessionOptions options_;
  std::optional<std::filesystem::path> logPath_;
  std::optional<MatchLogWriter> log_;
  std::optional<Session> session_;
  std::optional<std::pair<std::uint64_t, std::size_t>> shownRevision_;
  bool isFindable_ = false;
  std::optional<Announcer> announcer_;
  /// Last, so that its thread has ended before the rest is destroyed.
  Transport transport_{handlers()};
};

}  // namespace battleship::net
