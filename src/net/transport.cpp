#include "battleship/net/transport.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <map>
#include <thread>

#include "kit/network/listener.h"

namespace battleship::net {
namespace {

using asio::ip::tcp;
using std::chrono::steady_clock;
using Error = std::error_code;

constexpr std::chrono::milliseconds kLinger{250};
constexpr std::chrono::milliseconds kAcceptRetry{50};

using Endpoints = tcp::resolver::results_type;

std::string whyDialFailed(const std::string& where, Error error) {
  if (error == asio::error::connection_refused) {
    return fmt::format("connection refused by {}: is a game hosted there, on that port?", where);
  }
  if (error == asio::error::operation_aborted) return fmt::format("timed out dialling {}", where);
  return fmt::format("cannot reach {}: {}", where, error.message());
}

}  // namespace

/// `then` has one type for all timers, since Asio compiles a whole operation for each type.
void waitUntil(asio::steady_timer& timer, Time time, std::function<void(Error)> then) {
  timer.expires_at(time);
  timer.async_wait(std::move(then));
}

/// One connection. It lives for as long as an operation on it is pending.
class Link : public std::enable_shared_from_this<Link> {
 public:
  /// `deliver` gets no bytes when the connection has ended.
  Link(tcp::socket socket, std::function<void(std::string_view)> deliver)
      : socket_(std::move(socket)), linger_(socket_.get_executor()), deliver_(std::move(deliver)) {
    fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);
    socket_.set_option(tcp::no_delay(true), ignored_);
  }

  void read() {
    socket_.async_read_some(asio::buffer(incoming_),
                            [self = shared_from_this()](Error error, std::size_t size) {
                              if (!self->isClosing_) {
                                self->deliver_({self->incoming_.data(), error ? 0 : size});
                              }
                              if (!error) return self->read();
                              self->linger_.cancel();
                              self->socket_.close(self->ignored_);
                            });
  }

  void send(std::string_view bytes) {
    hasSent_ = true;
    queued_ += bytes;
    if (sending_.empty()) write();
  }

  // Closing with unread input resets the connection and may lose what we sent last, so the read
  // goes on until the peer closes too, or the linger ends.
  void close(bool mayLinger) {
    isClosing_ = true;
    if (!hasSent_ || !mayLinger) return static_cast<void>(socket_.close(ignored_));
    waitUntil(linger_, steady_clock::now() + kLinger,
              [self = shared_from_this()](Error) { self->socket_.close(self->ignored_); });
    if (sending_.empty()) write();
  }

 private:
  void write() {
    sending_ = std::exchange(queued_, {});
    if (sending_.empty()) {
      if (isClosing_) socket_.shutdown(tcp::socket::shutdown_send, ignored_);
      return;
    }
    // A failed write shows up as a failed read, after what the peer sent before it.
    asio::async_write(socket_, asio::buffer(sending_),
                      [self = shared_from_this()](Error, std::size_t) { self->write(); });
  }

  tcp::socket socket_;
  asio::steady_timer linger_;
  std::function<void(std::string_view)> deliver_;
  std::array<char, 4096> incoming_{};
  std::string sending_;
  std::string queued_;
  bool hasSent_ = false;
  bool isClosing_ = false;
  Error ignored_;
};

struct Transport::Impl {
  Handlers handlers;
  std::shared_ptr<asio::io_context> sharedContext;
  asio::io_context& context = *sharedContext;
  tcp::acceptor acceptor{context};
  tcp::socket dialling{context};
  asio::steady_timer alarm{context};
  asio::steady_timer pause{context};
  std::map<LinkId, std::shared_ptr<Link>> links{};
  LinkId lastLink = 0;
  Time alarmTime = kNever;
  bool isDialling = false;
  bool isShutDown = false;

  void adopt(tcp::socket socket) {
    const LinkId id = ++lastLink;
    const auto link = std::make_shared<Link>(std::move(socket), [this, id](std::string_view bytes) {
      if (!bytes.empty()) return handlers.received(id, bytes);
      links.erase(id);
      handlers.closed(id);
    });
    links[id] = link;
    link->read();
    handlers.opened(id);
  }

  void accept() {
    acceptor.async_accept([this](Error error, tcp::socket socket) {
      if (isShutDown) return;
      if (!error) {
        adopt(std::move(socket));
        return accept();
      }
      // Out of descriptors, most likely; some will be free again soon.
      waitUntil(pause, steady_clock::now() + kAcceptRetry, [this](Error) { accept(); });
    });
  }

  void connect(const Dial& dial) {
    const std::string where = kit::hostAndPort(dial.host, dial.port);
    waitUntil(pause, steady_clock::now() + dial.timeout, [this, where](Error cancelled) {
      if (!cancelled && !isShutDown) handlers.dialFailed("timed out looking up " + where);
    });
    const auto finish = [this, where](Error error) {
      pause.cancel();
      isDialling = false;
      if (isShutDown) return;
      error ? handlers.dialFailed(whyDialFailed(where, error)) : adopt(std::move(dialling));
    };
    const auto found = [this, finish, limit = dial.connectTimeout](Error error,
                                                                   const Endpoints& endpoints) {
      if (error || isShutDown) return finish(error);
      const Time deadline = std::min(pause.expiry(), steady_clock::now() + limit);
      waitUntil(pause, deadline, [this](Error cancelled) {
        if (!cancelled && isDialling) dialling.close(cancelled);
      });
      asio::async_connect(dialling, endpoints,
                          [finish](Error failure, const tcp::endpoint&) { finish(failure); });
    };
    // A lookup cannot be cancelled, and Asio waits for its own, so this one's thread may outlive
    // us.
    std::thread([loop = sharedContext, dial, found] {
      asio::io_context own(1);
      Error error;
      const Endpoints endpoints = tcp::resolver(own).resolve(dial.host, std::to_string(dial.port),
                                                             tcp::resolver::numeric_service, error);
      asio::post(*loop, [=] { found(error, endpoints); });
    }).detach();
  }
};

Transport::Transport(EventLoop& loop, Handlers handlers)
    : impl_(new Impl{std::move(handlers), loop.context()}) {}

Transport::~Transport() = default;

std::pair<std::string, std::uint16_t> Transport::listen(const std::string& address,
                                                        std::uint16_t port,
                                                        std::chrono::seconds timeout) {
  // IPv6 takes both kinds of caller, where the machine has it.
  const bool hasIpv6 = kit::Descriptor(socket(AF_INET6, SOCK_STREAM, 0)).isOpen();
  const kit::Listener listener =
      kit::listenOn(address.empty() ? (hasIpv6 ? "::" : "0.0.0.0") : address, port, timeout);
  impl_->acceptor.assign(listener.address.find(':') == std::string::npos ? tcp::v4() : tcp::v6(),
                         fcntl(listener.socket.get(), F_DUPFD_CLOEXEC, 0));
  impl_->accept();
  return {address.empty() ? "" : listener.address, listener.port};
}

// Descriptors are given out lowest first, so the listener's counts those in use.
std::size_t Transport::spareDescriptors() const {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur - static_cast<rlim_t>(impl_->acceptor.native_handle());
}

void Transport::dial(const Dial& dial) {
  if (impl_->isShutDown || std::exchange(impl_->isDialling, true)) return;
  waitUntil(impl_->pause, steady_clock::now() + dial.delay, [impl = impl_.get(), dial](Error) {
    if (!impl->isShutDown) impl->connect(dial);
  });
}

void Transport::send(LinkId link, std::string_view bytes) {
  const auto found = impl_->links.find(link);
  if (found != impl_->links.end()) found->second->send(bytes);
}

void Transport::close(LinkId link) {
  if (const auto removed = impl_->links.extract(link)) removed.mapped()->close(true);
}

void Transport::drop(LinkId link) {
  if (const auto removed = impl_->links.extract(link)) removed.mapped()->close(false);
}

// Deadlines mostly move later, and waking early does no harm, so the timer is seldom set.
void Transport::wakeAt(Time time) {
  if (time >= impl_->alarmTime || impl_->isShutDown) return;
  impl_->alarmTime = time;
  waitUntil(impl_->alarm, time, [impl = impl_.get()](Error cancelled) {
    if (cancelled || impl->isShutDown) return;
    impl->alarmTime = kNever;
    impl->handlers.woken();
  });
}

void Transport::shutDown() {
  Error ignored;
  impl_->isShutDown = true;
  impl_->acceptor.close(ignored);
  impl_->dialling.close(ignored);
  impl_->alarm.cancel();
  impl_->pause.cancel();
  while (!impl_->links.empty()) close(impl_->links.begin()->first);
}

}  // namespace battleship::net
