#pragma once

#include <optional>

#include "battleship/api/matches/match.h"
#include "battleship/net/socket_session.h"
#include "battleship/seat/game.h"
#include "battleship/web/server.h"

namespace battleship::app {

/// The game of `host --web`, whose host is side A. A server and a network session wait on one loop
/// for a guest at one table. A browser that takes the seat is refereed by the server. A terminal
/// that takes it plays through the session, and browsers may watch.
class HostGame final : public seat::Game {
 public:
  struct Options {
    web::Options server;
    /// The table's own file, below the server's folder.
    std::string file;
    /// Unset to go on with what `file` holds.
    std::optional<api::MatchPlan> plan{};
    /// For a new table: how to wait for a terminal.
    std::optional<net::SessionOptions> session{};
    bool staysForRematch = false;
    /// How long a browser may stay away from a match. Unset for ever.
    std::optional<std::chrono::seconds> timeout{};
  };

  explicit HostGame(Options options);
  /// Serves on for a few seconds after a match, so that every viewer gets its end and its review.
  ~HostGame() override;

  [[nodiscard]] const web::Links& links() const { return server_->links(); }
  /// Only for a new table.
  [[nodiscard]] const net::SessionOptions& sessionOptions() const { return peer_->options(); }

  void send(Side side, const table::Command& command) override;
  void warn(std::string_view text) override;
  void leave() override;

 private:
  /// Runs `change` on the loop, and waits for the disk. False if it was taken back.
  [[nodiscard]] bool callAndSync(const std::function<void()>& change);
  [[nodiscard]] bool seatBrowser();
  void close();
  void show();
  void watchForAbsence(std::chrono::seconds timeout);
  [[nodiscard]] bool isResumable() const;
  void removeUnlessResumable();

  net::EventLoop loop_;
  // Once the loop has started, these are for its thread alone.
  std::optional<web::Server> server_;
  std::shared_ptr<api::Match> match_;
  std::optional<net::SocketSession> peer_;
  bool isRefereed_;
  std::optional<table::Time> endedAt_;
};

}  // namespace battleship::app
