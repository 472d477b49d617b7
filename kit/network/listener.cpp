#include "kit/network/listener.h"

#include <fmt/format.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cstring>
#include <future>
#include <thread>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace kit {
namespace {

// A lookup cannot be cancelled, so it gets a thread that may outlive the wait.
std::shared_ptr<addrinfo> lookUp(const std::string& host, std::uint16_t port,
                                 std::chrono::seconds timeout) {
  std::packaged_task lookup([host, port] {
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int error =
            getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
      throw InputError(fmt::format("cannot bind {}: {}", quote(host), gai_strerror(error)));
    }
    return std::shared_ptr<addrinfo>(found, freeaddrinfo);
  });
  auto result = lookup.get_future();
  std::thread(std::move(lookup)).detach();
  if (result.wait_for(timeout) == std::future_status::ready) return result.get();
  throw std::runtime_error("timed out looking up " + quote(host));
}

}  // namespace

Listener listenOn(const std::string& host, std::uint16_t port, std::chrono::seconds timeout) {
  const auto found = lookUp(host, port, timeout);
  Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const auto set = [&](int level, int option, int value) {
    setsockopt(socket.get(), level, option, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_REUSEADDR, 1);
  set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
  // Connections inherit this, so that a message leaves at once.
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  if (bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      listen(socket.get(), SOMAXCONN) != 0 ||
      getsockname(socket.get(), found->ai_addr, &found->ai_addrlen) != 0) {
    const char* cause = errno == EADDRINUSE ? "the port is already in use, so choose another"
                                            : std::strerror(errno);
    throw std::runtime_error(
        fmt::format("cannot listen on {}: {}", hostAndPort(host, port), cause));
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

std::string hostAndPort(std::string_view host, std::uint16_t port) {
  constexpr std::size_t kLongestName = 255;
  const std::string name = host.empty() ? "0.0.0.0" : printable(host, kLongestName);
  return fmt::format("{}:{}", name.find(':') == name.npos ? name : '[' + name + ']', port);
}

}  // namespace kit
