#pragma once

#include <optional>

#include "battleship/files/match_journal.h"
#include "battleship/net/discovery.h"
#include "battleship/net/session.h"
#include "battleship/net/transport.h"

namespace battleship::net {

/// A `Session` wired to real sockets, a real log and the clock. It is made before its loop starts,
/// and from then on is for that loop's thread alone.
class SocketSession final : private SessionIo {
 public:
  /// Hosts or joins, as `options` say. A host is listening when this returns, or it has thrown.
  /// If the table's plan names no log it keeps none. With `resumed` it goes on with that match.
  /// `onChange` is called, once the loop runs, after each step that has changed what is shown.
  SocketSession(EventLoop& loop, table::Table& table, SessionOptions options,
                std::optional<MatchRecord> resumed, std::function<void()> onChange);

  /// With the address and port that a host really got.
  [[nodiscard]] const SessionOptions& options() const { return options_; }
  [[nodiscard]] const Session& session() const { return *session_; }
  [[nodiscard]] seat::GameInfo info() const;

  void play(const table::Command& command);
  void seatGunner(const seat::Gunner& gunner);
  void quit();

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

  [[nodiscard]] Transport::Handlers handlers();
  void step(const std::function<void()>& action);
  void prepareNextStep();

  EventLoop& loop_;
  table::Table& table_;
  SessionOptions options_;
  std::function<void()> onChange_;
  std::vector<std::string> joinCommands_;
  std::string shownLogPath_;
  std::optional<MatchLogWriter> log_;
  std::optional<Session> session_;
  std::uint64_t shownRevision_ = 0;
  std::optional<Announcer> announcer_;
  Transport transport_;
};

}  // namespace battleship::net
