#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <sstream>

#include "battleship/net/address.h"

namespace battleship::net {
namespace {

/// `IFF_LOWER_UP`, whose header clashes with <net/if.h>. `IFF_RUNNING` can lag a second behind it.
constexpr unsigned kHasCarrier = 1U << 16;

struct DeviceAddress {
  std::string device;
  in_addr_t address;
  in_addr_t mask;
  unsigned flags;
};

struct DefaultRoute {
  std::string device;
  in_addr_t gateway = 0;
  std::int64_t metric = 0;
};

in_addr_t bitsOf(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

std::string dotted(in_addr_t bits) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &bits, text.data(), text.size());
}

/// Those of the devices that are up, in the system's order.
std::vector<DeviceAddress> deviceAddresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::vector<DeviceAddress> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        entry->ifa_netmask == nullptr || (entry->ifa_flags & IFF_UP) == 0) {
      continue;
    }
    // A second address of eth0 may be labelled eth0:1.
    const std::string label = entry->ifa_name;
    found.push_back({label.substr(0, label.find(':')), bitsOf(entry->ifa_addr),
                     bitsOf(entry->ifa_netmask), entry->ifa_flags});
  }
  return found;
}

std::vector<DefaultRoute> defaultRoutes() {
  std::vector<DefaultRoute> routes;
  std::ifstream table("/proc/self/net/route");
  for (std::string line; std::getline(table, line);) {
    DefaultRoute route;
    std::string skipped;
    in_addr_t mask = 0;
    std::istringstream columns(line);
    columns >> route.device >> skipped >> std::hex >> route.gateway >> skipped >> skipped >>
        skipped >> std::dec >> route.metric >> std::hex >> mask;
    if (columns && mask == 0) routes.push_back(route);
  }
  return routes;
}

/// The lower, the likelier that a phone in the room can reach it.
auto rankOf(const DeviceAddress& own, const std::vector<DefaultRoute>& routes) {
  std::pair best{INT64_MAX, true};
  for (const DefaultRoute& route : routes) {
    const bool isOffGatewaysNetwork = ((own.address ^ route.gateway) & own.mask) != 0;
    if (route.device == own.device) best = std::min(best, {route.metric, isOffGatewaysNetwork});
  }
  constexpr std::array kGuestBridges{"docker", "br-", "virbr", "lxcbr", "lxdbr", "podman"};
  const auto isOwnName = [&](const char* start) { return own.device.starts_with(start); };
  return std::pair(best, std::any_of(kGuestBridges.begin(), kGuestBridges.end(), isOwnName));
}

}  // namespace

std::vector<Interface> localInterfaces() {
  std::vector<Interface> interfaces;
  for (const DeviceAddress& own : deviceAddresses()) {
    interfaces.push_back(
        {dotted(own.address), dotted(own.address | ~own.mask), (own.flags & IFF_LOOPBACK) != 0});
  }
  std::stable_partition(interfaces.begin(), interfaces.end(),
                        [](const Interface& interface) { return !interface.isLoopback; });
  return interfaces;
}

std::vector<std::string> shareableAddresses() {
  std::vector<DeviceAddress> live = deviceAddresses();
  std::erase_if(live, [](const DeviceAddress& own) {
    return (own.flags & IFF_LOOPBACK) != 0 || (own.flags & (kHasCarrier | IFF_RUNNING)) == 0;
  });
  if (live.empty()) return {"127.0.0.1"};
  const std::vector<DefaultRoute> routes = defaultRoutes();
  std::stable_sort(live.begin(), live.end(), [&](const auto& left, const auto& right) {
    return rankOf(left, routes) < rankOf(right, routes);
  });
  std::vector<std::string> addresses;
  addresses.reserve(live.size());
  for (const DeviceAddress& own : live) addresses.push_back(dotted(own.address));
  return addresses;
}

}  // namespace battleship::net
