#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace battleship::api {

struct Rate {
  int burst;
  std::chrono::milliseconds interval;
};

/// The most that a server takes on. docs/web.md states these.
struct Limits {
  std::size_t bodyBytes = 16'384;
  std::size_t connections = 12'000;
  std::size_t connectionsPerAddress = 10'000;
  std::chrono::seconds idleConnection{120};
  /// Event streams may take three quarters of the connections, and spectators' a half.
  std::size_t streamsPerSeat = 8;
  /// Requests in each queue for slow work. One address may have half as many, so with its streams
  /// they cannot take all of its connections.
  std::size_t waiting = 50;
  std::size_t waitingPerPlayer = 8;
  std::size_t waitingPerSeat = 4;

  /// One address may have three quarters of each.
  std::size_t matches = 3000;
  std::size_t evenings = 50;
  /// The processes of outside bots that may run at once.
  std::size_t outsideBots = 16;
  /// How long a match or an evening stays in memory with none of its players there.
  std::chrono::seconds absenceInPlay{3600};
  std::chrono::seconds absenceOutOfPlay{600};
  std::chrono::seconds absenceWhenFull{60};
  /// How long an open seat that nobody took stays on disk. Nothing else is ever deleted.
  std::chrono::hours unusedSeatKept{24 * 30};
  /// Nothing new begins once the data folder holds this much.
  std::uint64_t diskBytes = 5'000'000'000;

  /// Open seats that one player, or one address, has taken in strangers' unfinished matches.
  std::size_t seatsTaken = 20;
  /// Open seats that one address has taken, in anyone's matches, and placed no fleet in.
  std::size_t idleSeatsTaken = 40;

  // Each address has these rates, but for that of chat, which each seat has.
  Rate creations{10'000, std::chrono::milliseconds(50)};
  Rate strangersSeats{20, std::chrono::seconds(10)};
  Rate wrongPasswords{100, std::chrono::seconds(1)};
  Rate chat{20, std::chrono::seconds(1)};
};

}  // namespace battleship::api
