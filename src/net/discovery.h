#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "battleship/core/rules.h"
#include "battleship/net/event_loop.h"
#include "kit/rate_limit.h"

namespace battleship::net {

struct FoundGame {
  /// Safe to print.
  std::string name;
  Rules rules;
  std::string address;
  std::uint16_t port = 0;
  std::uint32_t game = 0;
  bool needsPassword = false;
  /// Why this release cannot join it, in which case `rules` mean nothing. Empty if it can.
  std::string obstacle{};
  /// Random, and the same in all of one host's answers, which may come by several routes.
  std::uint64_t hostId = 0;
};

/// Asks every IPv4 network that this machine is on for its waiting hosts, and gathers the answers.
[[nodiscard]] std::vector<FoundGame> findGames(
    std::chrono::milliseconds wait = std::chrono::milliseconds(1000));

/// Answers queries about one game for as long as it lives, on a loop. It sends nothing
/// unasked, and hears only the network of `game.address`, or every network if that is empty.
class Announcer {
 public:
  Announcer(EventLoop& loop, FoundGame game);

  /// False if nobody can find the game: the port is taken, or the address is not IPv4.
  [[nodiscard]] bool isListening() const;

 private:
  std::vector<std::shared_ptr<class UdpSocket>> sockets_;
  kit::RateLimit answers_{50, std::chrono::milliseconds(20)};
};

}  // namespace battleship::net
