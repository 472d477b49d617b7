#pragma once

#include <cstdint>
#include <string>

#include "battleship/web/options.h"
#include "kit/files/files.h"

struct sockaddr;

namespace battleship::web {

struct Listener {
  kit::Descriptor socket;
  /// In digits, as it was bound.
  std::string address;
  std::uint16_t port;
};

/// Everywhere for an empty `address`, and on any free port for 0. Throws `InputError` if there is
/// no such address, and `std::runtime_error` if it cannot be had.
[[nodiscard]] Listener listenOn(const std::string& address, std::uint16_t port);

/// In digits, without the port.
[[nodiscard]] std::string addressOf(const sockaddr* address);

[[nodiscard]] bool hasHungUp(int socket);

/// Reads and drops what comes on `socket` until `deadline`, and then closes it. Closing with input
/// unread would reset the connection, and the sender would never see our refusal.
void drainAndClose(api::Scheduler& scheduler, std::shared_ptr<kit::Descriptor> socket,
                   api::Time deadline);

/// Lets this process open as many files as it may, and lowers the limits to what then fits.
[[nodiscard]] Options withinOpenFileLimit(Options options);

}  // namespace battleship::web
