#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/network/listener.h"

namespace battleship::net {

struct Address {
  std::string host;
  std::optional<std::uint16_t> port;
};

/// Reads `HOST`, `HOST:PORT`, `::1` or `[::1]:PORT`. Throws `InputError`.
[[nodiscard]] Address parseAddress(std::string_view text);

/// An IPv4 address of this machine, and its network's broadcast address, as dotted text.
struct Interface {
  std::string address;
  std::string broadcast;
  bool isLoopback;
};

/// Those that are up, the loopback last.
[[nodiscard]] std::vector<Interface> localInterfaces();

/// The addresses that others might reach this machine by, the likeliest first: that of the default
/// route's interface. Those of dead links are left out. With no other, it is the loopback's.
[[nodiscard]] std::vector<std::string> shareableAddresses();

}  // namespace battleship::net
