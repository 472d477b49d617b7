#include "battleship/web/http/daemons.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <sys/socket.h>

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <cerrno>
#include <utility>

namespace battleship::web {
namespace {

constexpr std::size_t kConnectionsADaemon = 128;
/// Between so many, the loop gets on with its other work.
constexpr int kAcceptsATurn = 8;
constexpr std::chrono::milliseconds kPauseWhenFull{2};

}  // namespace

struct Daemons::Watch : std::enable_shared_from_this<Watch> {
  Watch(asio::io_context& context, int watched)
      : descriptor(context, fcntl(watched, F_DUPFD_CLOEXEC, 0)) {}

  /// `then` is not called if this has been destroyed meanwhile.
  void whenReadable(api::Task then) {
    descriptor.async_wait(asio::posix::descriptor_base::wait_read,
                          [weak = weak_from_this(), then = std::move(then)](auto) {
                            if (!weak.expired()) then();
                          });
  }

  asio::posix::stream_descriptor descriptor;
  bool isRunDue = false;
};

Daemons::Daemons(AsioScheduler& scheduler, kit::Descriptor listener, std::size_t most, Start start)
    : scheduler_(scheduler),
      most_(most),
      start_(std::move(start)),
      listener_(std::make_shared<Watch>(scheduler.context(), listener.get())) {
  if (add() == nullptr) throw std::runtime_error("cannot start the web server");
  listener_->whenReadable([this] { accept(); });
}

Daemons::~Daemons() {
  for (const auto& [daemon, watch] : daemons_) MHD_stop_daemon(daemon);
}

MHD_Daemon* Daemons::add() {
  MHD_Daemon* daemon = start_();
  if (daemon == nullptr) return nullptr;
  try {
    const int epoll = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    daemons_.emplace(daemon, std::make_shared<Watch>(scheduler_.context(), epoll));
  } catch (const std::exception&) {
    // The process has no descriptor to spare.
    MHD_stop_daemon(daemon);
    return nullptr;
  }
  awaitEvents(daemon);
  return daemon;
}

MHD_Daemon* Daemons::withRoom() {
  std::size_t total = 0;
  MHD_Daemon* roomy = nullptr;
  for (const auto& [daemon, watch] : daemons_) {
    const std::size_t open =
        MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections;
    total += open;
    if (open < kConnectionsADaemon) roomy = daemon;
  }
  if (total >= most_) return nullptr;
  return roomy != nullptr ? roomy : add();
}

void Daemons::accept() {
  for (int count = 0; count < kAcceptsATurn; ++count) {
    MHD_Daemon* daemon = withRoom();
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    const int socket = daemon == nullptr ? -1
                                         : accept4(listener_->descriptor.native_handle(), address,
                                                   &size, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket < 0 && daemon != nullptr && errno == EAGAIN) break;
    // The listener stays readable while there is no room, so waiting for that would spin.
    if (socket < 0) return scheduler_.post([this] { accept(); }, kPauseWhenFull);
    // The library closes the socket, also if it fails.
    MHD_add_connection(daemon, socket, address, size);
    runSoon(daemon);
  }
  listener_->whenReadable([this] { accept(); });
}

void Daemons::awaitEvents(MHD_Daemon* daemon) {
  daemons_.at(daemon)->whenReadable([this, daemon] {
    run(daemon);
    awaitEvents(daemon);
  });
}

void Daemons::runSoon(MHD_Daemon* daemon) {
  bool& isDue = daemons_.at(daemon)->isRunDue;
  if (std::exchange(isDue, true)) return;
  const api::Task runNow = [this, daemon, &isDue] {
    isDue = false;
    run(daemon);
  };
  scheduler_.post(runNow, {});
}

void Daemons::runAllSoon() {
  for (const auto& [daemon, watch] : daemons_) runSoon(daemon);
}

void Daemons::run(MHD_Daemon* daemon) {
  MHD_run(daemon);
  MHD_UNSIGNED_LONG_LONG timeout = 0;
  if (MHD_get_timeout(daemon, &timeout) == MHD_YES && timeout == 0) runSoon(daemon);
}

}  // namespace battleship::web
