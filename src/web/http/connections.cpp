#include "battleship/web/http/connections.h"

#include <sys/socket.h>

namespace battleship::web {

Connection& Connections::open(int socket, const std::string& address) {
  Connection& connection = bySocket_.emplace(socket, Connection{socket, address}).first->second;
  ++all_.connections;
  if (++byAddress_[address].connections > limits_.connectionsPerAddress) {
    dropIdlest(connection, true);
  } else if (all_.connections > limits_.connections) {
    dropIdlest(connection, false);
  }
  return connection;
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
  ++all_.streams;
  ++byAddress_[connection.address].streams;
  return true;
}

void Connections::endStream(Connection& connection) {
  if (!connection.stream) return;
  connection.stream->end();
  connection.stream.reset();
  --all_.streams;
  --byAddress_[connection.address].streams;
}

void Connections::sendHeartbeats(int shares) {
  heartbeatShare_ = (heartbeatShare_ + 1) % shares;
  for (auto& [socket, connection] : bySocket_) {
    if (!connection.stream) continue;
    if (socket % shares == heartbeatShare_) connection.stream->sendHeartbeat();
    const bool isDue = !connection.stream->isSpectator() && socket % 4 == heartbeatShare_ % 4;
    if (isDue && hasHungUp(socket)) drop(connection);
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
  --all_.connections;
  if (--byAddress_[connection.address].connections == 0) byAddress_.erase(connection.address);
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

}  // namespace battleship::web
