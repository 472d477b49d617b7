#include "battleship/web/http/sockets.h"

#include <fmt/format.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

void setOption(const kit::Descriptor& socket, int level, int option, int value) {
  setsockopt(socket.get(), level, option, &value, sizeof value);
}

}  // namespace

Listener listenOn(const std::string& address, std::uint16_t port) {
  const std::string host = address.empty() ? "0.0.0.0" : address;
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
    throw kit::InputError(
        fmt::format("cannot serve on {}: {}", kit::quote(host), gai_strerror(error)));
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(found, freeaddrinfo);

  kit::Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  setOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
  // Connections inherit these: an event leaves at once, and a phone that has left is noticed.
  setOption(socket, IPPROTO_TCP, TCP_NODELAY, 1);
  setOption(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 60'000);
  if (bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      listen(socket.get(), SOMAXCONN) != 0 ||
      getsockname(socket.get(), found->ai_addr, &found->ai_addrlen) != 0) {
    throw std::runtime_error(fmt::format("cannot serve on {}, port {}: {}", kit::printable(host),
                                         port, std::strerror(errno)));
  }
  // The port is at the same place in an IPv6 address.
  const std::uint16_t bound = ntohs(reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_port);
  return {std::move(socket), addressOf(found->ai_addr), bound};
}

std::string addressOf(const sockaddr* address) {
  std::array<char, NI_MAXHOST> text{};
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  return text.data();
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
  constexpr rlim_t kPerMatch = 4;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlim_t wanted = 2 * (limits.connections + kPerMatch * limits.matches) + kSpare;
  files.rlim_cur = std::max(files.rlim_cur, std::min(wanted, files.rlim_max));
  setrlimit(RLIMIT_NOFILE, &files);

  const rlim_t usable = files.rlim_cur - std::min(kSpare, files.rlim_cur / 2);
  limits.connections = std::min<std::size_t>(limits.connections, usable * 3 / 5);
  limits.waiting = std::min(limits.waiting, limits.connections / 40 + 1);
  limits.matches = std::min<std::size_t>(limits.matches, usable / 3 / kPerMatch);
  return options;
}

}  // namespace battleship::web
