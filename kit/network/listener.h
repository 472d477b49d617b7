#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "kit/files/files.h"

struct sockaddr;

namespace kit {

/// A TCP socket that listens. Its connections send without delay.
struct Listener {
  Descriptor socket;
  /// In digits, as it was bound.
  std::string address;
  std::uint16_t port;
};

/// On any free port for 0. `timeout` is for looking a name up. Throws `InputError` if there is no
/// such address, and `std::runtime_error` if it cannot be had.
[[nodiscard]] Listener listenOn(const std::string& host, std::uint16_t port,
                                std::chrono::seconds timeout = std::chrono::seconds(60));

/// In digits, without the port.
[[nodiscard]] std::string addressOf(const sockaddr* address);
/// Whether listening on it means listening on every interface.
[[nodiscard]] inline bool isEverywhere(std::string_view address) {
  return address.empty() || address == "0.0.0.0" || address == "::";
}
/// `HOST:PORT`, safe to print, with an IPv6 address in brackets, and 0.0.0.0 for an empty one.
[[nodiscard]] std::string hostAndPort(std::string_view host, std::uint16_t port);

}  // namespace kit
