#include "battleship/net/transport.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <asio/connect.hpp>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <future>
#include <map>
#include <thread>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/net/address.h"

namespace battleship::net {
namespace {

using asio::ip::tcp;
using Error = std::error_code;

constexpr std::chrono::milliseconds kLinger{250};
constexpr std::chrono::milliseconds kAcceptRetry{50};

void keepFromChildren(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

std::string whyDialFailed(const std::string& where, Error error) {
  if (error == asio::error::connection_refused) {
    return fmt::format("connection refused by {}: is a game hosted there, on that port?", where);
  }
  if (error == asio::error::operation_aborted) return fmt::format("timed out dialling {}", where);
  return fmt::format("cannot reach {}: {}", where, error.message());
}

}  // namespace

/// One connection. It lives for as long as an operation on it is pending.
class Link : public std::enable_shared_from_this<Link> {
 public:
  /// `deliver` gets no bytes when the connection has ended.
  Link(tcp::socket socket, std::function<void(std::string_view)> deliver)
      : socket_(std::move(socket)), linger_(socket_.get_executor()), deliver_(std::move(deliver)) {
    keepFromChildren(socket_.native_handle());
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
    hasSpoken_ = true;
    queued_ += bytes;
    if (sending_.empty()) write();
  }

  // Closing with unread input resets the connection and may lose our last words, so the read goes
  // on until the peer closes too, or the linger ends.
  void close() {
    isClosing_ = true;
    if (!hasSpoken_) return static_cast<void>(socket_.close(ignored_));
    linger_.expires_after(kLinger);
    linger_.async_wait([self = shared_from_this()](Error) { self->socket_.close(self->ignored_); });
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
  bool hasSpoken_ = false;
  bool isClosing_ = false;
  Error ignored_;
};

struct Transport::Parts {
  Handlers handlers;
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> running{context.get_executor()};
  tcp::acceptor acceptor{context};
  tcp::resolver resolver{context};
  tcp::socket dialling{context};
  asio::steady_timer alarm{context};
  asio::steady_timer pause{context};
  std::map<LinkId, std::shared_ptr<Link>> links{};
  LinkId lastLink = 0;
  Time alarmTime = kNever;
  bool isDialling = false;
  bool isShutDown = false;
  std::thread thread{};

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
      pause.expires_after(kAcceptRetry);
      pause.async_wait([this](Error) { accept(); });
    });
  }

  void connect(const std::string& host, std::uint16_t port, std::chrono::seconds patience) {
    pause.expires_after(patience);
    pause.async_wait([this](Error cancelled) {
      if (!cancelled && isDialling) stopDialling();
    });
    const auto finish = [this, where = printable(hostAndPort(host, port), 300)](Error error) {
      pause.cancel();
      isDialling = false;
      if (isShutDown) return;
      error ? handlers.dialFailed(whyDialFailed(where, error)) : adopt(std::move(dialling));
    };
    resolver.async_resolve(
        host, std::to_string(port), tcp::resolver::numeric_service,
        [this, finish](Error error, const tcp::resolver::results_type& endpoints) {
          if (error || isShutDown) return finish(error);
          asio::async_connect(dialling, endpoints,
                              [finish](Error failure, const tcp::endpoint&) { finish(failure); });
        });
  }

  void stopDialling() {
    Error ignored;
    resolver.cancel();
    dialling.close(ignored);
  }

  Error bind(const tcp::endpoint& endpoint) {
    Error error;
    Error ignored;
    acceptor.close(ignored);
    if (acceptor.open(endpoint.protocol(), error)) return error;
    keepFromChildren(acceptor.native_handle());
    acceptor.set_option(tcp::acceptor::reuse_address(true), ignored);
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), ignored);
    if (!acceptor.bind(endpoint, error)) {
      acceptor.listen(tcp::acceptor::max_listen_connections, error);
    }
    return error;
  }
};

Transport::Transport(Handlers handlers) : parts_(new Parts{std::move(handlers)}) {}

Transport::~Transport() {
  if (!parts_->thread.joinable()) return;
  call([this] { shutDown(); });
  parts_->running.reset();
  parts_->thread.join();
}

std::pair<std::string, std::uint16_t> Transport::listen(const std::string& address,
                                                        std::uint16_t port) {
  Error error;
  if (address.empty()) {
    error = parts_->bind({tcp::v6(), port});
    if (error && error != asio::error::address_in_use) error = parts_->bind({tcp::v4(), port});
  } else {
    const auto found = parts_->resolver.resolve(address, std::to_string(port),
                                                tcp::resolver::numeric_service, error);
    if (error) throw InputError(fmt::format("cannot bind {}: {}", quote(address), error.message()));
    error = parts_->bind(*found.begin());
  }
  if (error == asio::error::address_in_use) {
    throw std::runtime_error(
        fmt::format("port {} is already in use: choose another with --port", port));
  }
  if (error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}: {}", hostAndPort(address, port), error.message()));
  }
  parts_->accept();
  const tcp::endpoint bound = parts_->acceptor.local_endpoint();
  return {address.empty() ? "" : bound.address().to_string(), bound.port()};
}

void Transport::start() {
  parts_->thread = std::thread([parts = parts_.get()] { parts->context.run(); });
}

void Transport::call(const std::function<void()>& task) {
  std::packaged_task<void()> packaged(task);
  std::future<void> done = packaged.get_future();
  asio::post(parts_->context, [owned = std::move(packaged)]() mutable { owned(); });
  done.get();
}

void Transport::dial(const std::string& host, std::uint16_t port, std::chrono::milliseconds delay,
                     std::chrono::seconds patience) {
  if (parts_->isShutDown || std::exchange(parts_->isDialling, true)) return;
  parts_->pause.expires_after(delay);
  parts_->pause.async_wait([parts = parts_.get(), host, port, patience](Error) {
    if (!parts->isShutDown) parts->connect(host, port, patience);
  });
}

void Transport::send(LinkId link, std::string_view bytes) {
  const auto found = parts_->links.find(link);
  if (found != parts_->links.end()) found->second->send(bytes);
}

void Transport::close(LinkId link) {
  if (const auto removed = parts_->links.extract(link)) removed.mapped()->close();
}

// Deadlines mostly move later, and waking early does no harm, so the timer is seldom set.
void Transport::wakeAt(Time time) {
  if (time >= parts_->alarmTime || parts_->isShutDown) return;
  parts_->alarmTime = time;
  parts_->alarm.expires_at(time);
  parts_->alarm.async_wait([parts = parts_.get()](Error cancelled) {
    if (cancelled || parts->isShutDown) return;
    parts->alarmTime = kNever;
    parts->handlers.woken();
  });
}

void Transport::shutDown() {
  Error ignored;
  parts_->isShutDown = true;
  parts_->acceptor.close(ignored);
  parts_->stopDialling();
  parts_->alarm.cancel();
  parts_->pause.cancel();
  while (!parts_->links.empty()) close(parts_->links.begin()->first);
}

}  // namespace battleship::net
