#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/files/listener.h"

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

}  // namespace battleship::net
