#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "battleship/net/discovery.h"
#include "battleship/net/session.h"
#include "battleship/net/transport.h"
#include "battleship/play/game.h"
#include "battleship/record/match_journal.h"

namespace battleship::net {

/// A `Session` wired to real sockets, a real log and the clock.
class NetworkGame final : public Game, private Shell {
 public:
  /// Hosts or joins, as `settings` say. A host is listening when this returns, or it has thrown.
  /// Without `log` it keeps none. A `findable` host answers discovery until its guest is seated.
  NetworkGame(Settings settings, std::optional<std::filesystem::path> log, bool findable);
  /// Goes on with the unfinished `record`, read from `log`.
  NetworkGame(Settings settings, std::filesystem::path log, MatchRecord record);

  /// With the address and port that a host really got.
  [[nodiscard]] const Settings& settings() const { return settings_; }

  void place(Side side, const Fleet& fleet) override;
  void fire(Side side, const Salvo& cells) override;
  void forfeit(Side side, Ending reason) override;
  void useHint(Side side) override;
  void say(Side side, std::string_view text) override;
  void offerRematch(Side side) override;
  void leave() override;

 private:
  void send(LinkId link, std::string_view bytes) override { transport_.send(link, bytes); }
  void close(LinkId link) override { transport_.close(link); }
  void beginLog(const LogHeader& header, const SigningKey& key) override;
  void log(const LogEntry& entry) override;
  [[nodiscard]] Digest logHash() const override { return log_ ? log_->chain() : Digest{}; }
  void tell(Message::Kind kind, std::string_view text) override { notify(kind, text); }
  void showChat(Side from, std::string_view text) override {
    notify(Message::Kind::Chat, text, from);
  }

  [[nodiscard]] Transport::Handlers handlers();
  void listenIfHost();
  void start();
  void step(const std::function<void(Time)>& action);
  void command(Side side, const std::function<void(Time)>& action);
  void followUp();

  Settings settings_;
  std::optional<std::filesystem::path> logPath_;
  std::optional<MatchLogWriter> log_;
  std::optional<Session> session_;
  std::optional<std::pair<std::uint64_t, std::size_t>> shownRevision_;
  std::optional<Announcer> announcer_;
  bool hasDialled_ = false;
  /// Last, so that its thread has ended before the rest is destroyed.
  Transport transport_{handlers()};
};

}  // namespace battleship::net
