#include "battleship/web/http/connections.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>

namespace battleship::web {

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
