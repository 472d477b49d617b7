#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "battleship/api/limits.h"
#include "battleship/api/stream.h"
#include "battleship/web/options.h"
#include "kit/network/listener.h"

namespace battleship::web {

using Clock = std::chrono::steady_clock;

/// In place of an address, for a proxy's connection between two requests. It counts for no visitor.
inline constexpr const char* kNoVisitor = "";

struct Connection {
  int socket;
  /// Whose limits it counts against.
  std::string address;
  /// When it came, or last had a whole request answered. Sending a byte at a time does not count.
  Clock::time_point lastUsed = Clock::now();
  /// Whether it waits for a worker.
  bool isWaiting = false;
  bool isDropped = false;
  std::shared_ptr<api::Stream> stream{};
};

/// Keeps the open connections within their limits. A newcomer to a full server takes the place of
/// the connection that has been idle longest, so idle and slow ones cannot keep anyone out.
class Connections {
 public:
  static constexpr std::size_t kHeartbeatShares = 96;

  explicit Connections(const api::Limits& limits) : limits_(limits) {}

  [[nodiscard]] Connection& open(int socket, const std::string& address);
  void close(Connection& connection);
  /// Counts a proxy's connection, which has no stream, against `address` from now on.
  void reassign(Connection& connection, const std::string& address);

  /// False if there are too many. Some connections are always left for moves.
  [[nodiscard]] bool startStream(Connection& connection,
                                 const std::shared_ptr<api::Stream>& stream);
  void endStream(Connection& connection);
  /// Sends them to the next of `kHeartbeatShares` shares of the streams, since all at once would
  /// hold up a move. It also drops players who have hung up, so that their opponents soon hear of
  /// it.
  void sendHeartbeats();

 private:
  struct Count {
    std::size_t connections = 0;
    std::size_t streams = 0;
  };

  void count(Connection& connection);
  void uncount(const Connection& connection);
  void drop(Connection& connection);
  void forget(Connection& connection);
  void dropIdlest(const Connection& newcomer, bool fromItsAddress);
  void dropDeadStreams();
  [[nodiscard]] std::set<int>& groupOf(std::size_t number) {
    return streamGroups_[number % streamGroups_.size()];
  }
  [[nodiscard]] bool hasRoomFor(const api::Stream& stream, const std::string& address);

  api::Limits limits_;
  std::size_t heartbeatShare_ = 0;
  /// The sockets with a stream, in groups that are visited in turn. Each has several shares.
  std::array<std::set<int>, 16> streamGroups_;
  std::map<int, Connection> bySocket_;
  std::map<std::string, Count> byAddress_;
  Count all_;
  Clock::time_point nextSweep_;
};

[[nodiscard]] bool hasHungUp(int socket);

/// Reads and drops what comes on `socket` until `deadline`, and then closes it. Closing with input
/// unread would reset the connection, and the sender would never see our refusal.
void drainAndClose(api::Scheduler& scheduler, std::shared_ptr<kit::Descriptor> socket,
                   api::Time deadline);

/// Lets this process open as many files as it may, and lowers the limits to what then fits.
[[nodiscard]] Options withinOpenFileLimit(Options options);

}  // namespace battleship::web
