#pragma once

#include <chrono>
#include <cstddef>

namespace battleship::web {

struct Rate {
  int burst;
  std::chrono::milliseconds interval;
};

/// What a server takes on. docs/web.md states these.
struct Limits {
  std::size_t bodyBytes = 16'384;
  std::size_t connections = 4000;
  std::size_t connectionsPerAddress = 2000;
  std::chrono::seconds idleConnection{120};
  /// Event streams may take three quarters of the connections, and spectators' a half.
  std::size_t streamsPerSeat = 8;
  /// Requests in each of the eight queues for slow work. With the streams, they cannot take all of
  /// an address's connections.
  std::size_t waiting = 50;

  std::size_t matches = 1000;
  std::size_t evenings = 50;
  /// How long a match or an evening stays in memory with none of its players there.
  std::chrono::seconds absenceInPlay{3600};
  std::chrono::seconds absenceOutOfPlay{600};
  std::chrono::seconds absenceWhenFull{60};
  /// After that it is on disk, and comes back when it is asked for.
  std::chrono::hours keptOnDisk{24 * 30};

  // For each address, but for chat, which is for each seat.
  Rate creations{1000, std::chrono::milliseconds(50)};
  Rate wrongPasswords{100, std::chrono::seconds(1)};
  Rate chat{20, std::chrono::seconds(1)};
};

}  // namespace battleship::web
