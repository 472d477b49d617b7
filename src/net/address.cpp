#include "battleship/net/address.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>

#include "battleship/core/errors.h"
#include "kit/text/text.h"

namespace battleship::net {
namespace {

in_addr_t bitsOf(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

std::string dotted(in_addr_t bits) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &bits, text.data(), text.size());
}

}  // namespace

Address parseAddress(std::string_view text) {
  std::string_view host = kit::trim(text);
  std::optional<std::uint16_t> port;
  const std::size_t colon = host.rfind(':');
  const bool hasPort = colon != std::string_view::npos &&
                       (host.find(':') == colon || host.substr(0, colon).ends_with(']'));
  if (hasPort) {
    const auto number = kit::parseUnsigned(host.substr(colon + 1));
    if (!number || *number == 0 || *number > UINT16_MAX) {
      throw InputError(fmt::format("{}: a port is a number from 1 to 65535", kit::quote(text)));
    }
    port = static_cast<std::uint16_t>(*number);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || host.find_first_of("[]/ ") != std::string_view::npos) {
    throw InputError(fmt::format("{} is not HOST or HOST:PORT", kit::quote(text)));
  }
  return {std::string(host), port};
}

std::vector<Interface> localInterfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::vector<Interface> interfaces;
  std::vector<Interface> loopbacks;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        entry->ifa_netmask == nullptr || (entry->ifa_flags & IFF_UP) == 0) {
      continue;
    }
    const in_addr_t address = bitsOf(entry->ifa_addr);
    const bool isLoopback = (entry->ifa_flags & IFF_LOOPBACK) != 0;
    std::vector<Interface>& list = isLoopback ? loopbacks : interfaces;
    list.push_back({dotted(address), dotted(address | ~bitsOf(entry->ifa_netmask)), isLoopback});
  }
  for (const Interface& loopback : loopbacks) interfaces.push_back(loopback);
  return interfaces;
}

}  // namespace battleship::net
