#include "battleship/web/http/connections.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <vector>

#include "kit/process/limits.h"

namespace battleship::web {

Connection& Connections::open(int socket, const std::string& address) {
  Connection& connection = bySocket_.emplace(socket, Connection{socket, address}).first->second;
  count(connection);
  return connection;
}

void Connections::reassign(Connection& connection, const std::string& address) {
  if (connection.isDropped) return;
  uncount(connection);
  connection.address = address;
  connection.lastUsed = Clock::now();
  count(connection);
}

void Connections::count(Connection& connection) {
  ++all_.connections;
  const std::size_t held = ++byAddress_[connection.address].connections;
  if (held > limits_.connectionsPerAddress && connection.address != kNoVisitor) {
    dropIdlest(connection, true);
  } else if (all_.connections > limits_.connections) {
    dropIdlest(connection, false);
  }
}

void Connections::uncount(const Connection& connection) {
  --all_.connections;
  if (--byAddress_[connection.address].connections == 0) byAddress_.erase(connection.address);
}

void Connections::close(Connection& connection) {
  forget(connection);
  bySocket_.erase(int{connection.socket});
}

bool Connections::startStream(Connection& connection, const std::shared_ptr<api::Stream>& stream) {
  if (connection.isDropped) return false;
  if (!hasRoomFor(*stream, connection.address)) dropDeadStreams();
  if (!hasRoomFor(*stream, connection.address)) return false;
  connection.stream = stream;
  groupOf(static_cast<std::size_t>(connection.socket)).insert(connection.socket);
  ++all_.streams;
  ++byAddress_[connection.address].streams;
  return true;
}

void Connections::endStream(Connection& connection) {
  if (!connection.stream) return;
  connection.stream->end();
  connection.stream.reset();
  groupOf(static_cast<std::size_t>(connection.socket)).erase(connection.socket);
  --all_.streams;
  --byAddress_[connection.address].streams;
}

void Connections::sendHeartbeats() {
  heartbeatShare_ = (heartbeatShare_ + 1) % kHeartbeatShares;
  const std::set<int>& group = groupOf(heartbeatShare_);
  for (const int socket : std::vector(group.begin(), group.end())) {
    Connection& connection = bySocket_.at(socket);
    const bool isDue = static_cast<std::size_t>(socket) % kHeartbeatShares == heartbeatShare_;
    if (isDue) connection.stream->sendHeartbeat();
    if (!connection.stream->isSpectator() && hasHungUp(socket)) drop(connection);
  }
}

// The library owns the socket, and closes it once it finds it shut.
void Connections::drop(Connection& connection) {
  shutdown(connection.socket, SHUT_RDWR);
  forget(connection);
}

void Connections::forget(Connection& connection) {
  if (connection.isDropped) return;
  connection.isDropped = true;
  endStream(connection);
  uncount(connection);
}

void Connections::dropIdlest(const Connection& newcomer, bool fromItsAddress) {
  Connection* idlest = &bySocket_.at(newcomer.socket);
  for (auto& [socket, connection] : bySocket_) {
    if (connection.isDropped || connection.isWaiting || connection.stream) continue;
    if (connection.lastUsed >= idlest->lastUsed) continue;
    if (!fromItsAddress || connection.address == newcomer.address) idlest = &connection;
  }
  drop(*idlest);
}

// Otherwise a reader who has gone is noticed only at a heartbeat.
void Connections::dropDeadStreams() {
  if (Clock::now() < nextSweep_) return;
  nextSweep_ = Clock::now() + std::chrono::milliseconds(50);
  for (auto& [socket, connection] : bySocket_) {
    if (connection.stream && hasHungUp(socket)) drop(connection);
  }
}

bool Connections::hasRoomFor(const api::Stream& stream, const std::string& address) {
  const std::size_t quarters = stream.isSpectator() ? 2 : 3;
  return all_.streams < limits_.connections * quarters / 4 &&
         byAddress_[address].streams < limits_.connectionsPerAddress * quarters / 4;
}

bool hasHungUp(int socket) {
  pollfd watched{socket, POLLRDHUP, 0};
  return poll(&watched, 1, 0) == 1;
}

void drainAndClose(api::Scheduler& scheduler, std::shared_ptr<kit::Descriptor> socket,
                   api::Time deadline) {
  const auto dropped = recv(socket->get(), nullptr, 1 << 24, MSG_TRUNC | MSG_DONTWAIT);
  if (dropped == 0 || (dropped < 0 && errno != EAGAIN) || scheduler.now() > deadline) return;
  const auto again = [&scheduler, socket = std::move(socket), deadline] {
    drainAndClose(scheduler, socket, deadline);
  };
  scheduler.post(again, std::chrono::milliseconds(2));
}

Options withinOpenFileLimit(Options options) {
  api::Limits& limits = options.routes.limits;
  constexpr rlim_t kSpare = 64;
  constexpr rlim_t kPerMatch = 2;
  // Outside bots and the threads that sync have files open too.
  constexpr rlim_t kForWorkers = 160;
  kit::raiseOpenFileLimit(
      static_cast<int>(2 * (limits.connections + kPerMatch * limits.matches) + kSpare));
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlim_t usable = files.rlim_cur - std::min(kSpare, files.rlim_cur / 2);
  limits.connections = std::min<std::size_t>(limits.connections, usable * 3 / 5);
  limits.waiting = std::min(limits.waiting, limits.connections / 40 + 1);
  limits.matches = std::min<std::size_t>(
      limits.matches, (usable / 3 - std::min(kForWorkers, usable / 6)) / kPerMatch);
  return options;
}

}  // namespace battleship::web
