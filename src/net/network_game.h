#pragma once

#include "battleship/net/event_loop.h"
#include "battleship/net/socket_session.h"
#include "battleship/seat/game.h"

namespace battleship::net {

/// A terminal's game against a network peer.
class NetworkGame final : public seat::Game {
 public:
  /// With an empty `log` it keeps none. With `resumed`, read from `log`, it goes on with that.
  NetworkGame(const SessionOptions& options, const std::filesystem::path& log,
              std::optional<MatchRecord> resumed = {});
  /// Gives what was sent a moment to leave.
  ~NetworkGame() override;

  [[nodiscard]] const SessionOptions& options() const { return peer_.options(); }

  void send(Side side, const table::Command& command) override;
  bool seatGunner(Side side, const seat::Gunner& gunner) override;
  void warn(std::string_view text) override;
  void leave() override;

 private:
  void show();

  EventLoop loop_;
  table::Table table_;
  SocketSession peer_;
};

}  // namespace battleship::net
