#include "battleship/web/http/http_server.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include <array>
#include <optional>
#include <utility>

#include "battleship/web/http/request_head.h"
#include "kit/text/text.h"

namespace battleship::web {
namespace {

/// With the connections' shares, it gives each stream a heartbeat about every 5 s.
constexpr std::chrono::milliseconds kHeartbeat{50};
/// For a request's headers, and for buffering.
constexpr std::size_t kConnectionBytes = 16'384;
/// Over HTTP/1.0, as from a proxy, a stream leaves in pieces of this size: a system call each.
constexpr std::size_t kStreamBytes = 8192;
constexpr long kMaxDrains = 16;
constexpr std::chrono::seconds kLongestDrain{5};

constexpr std::array<std::pair<const char*, const char*>, 5> kSafetyHeaders{{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
}};

// A phone that has lost its network acknowledges no heartbeat, and so is soon seen to be away.
kit::Descriptor noticingLostPeers(kit::Descriptor listener) {
  const int milliseconds = 15'000;
  setsockopt(listener.get(), IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
  return listener;
}

}  // namespace

/// One request and its response. The library calls `advance` when the headers have come, for each
/// part of the body, at its end, and again after each `resume`.
class HttpServer::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(HttpServer& server, MHD_Connection* handle, const RequestHead& head)
      : server_(server),
        handle_(handle),
        connection_(*static_cast<Connection*>(
            MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context)),
        isProxied_(server.proxy_.isAt(head.peer)),
        request_(server.proxy_.requestFor(head)),
        bodyLimit_(server.sealing_.bodyLimit(request_.path)) {}

  MHD_Result begin() {
    if (isProxied_) server_.connections_.reassign(connection_, request_.address);
    const auto length = kit::parseUnsigned(api::valueOf(request_.headers, "content-length"));
    if (length.value_or(0) <= bodyLimit_) return MHD_YES;
    mustDrain_ = true;
    return send(api::bodyTooLarge(bodyLimit_).response());
  }

  MHD_Result advance(std::string_view part) {
    if (!part.empty()) {
      // A body in chunks cannot be answered before its end, so one that goes on and on is cut off.
      received_ += part.size();
      if (received_ <= bodyLimit_) request_.body += part;
      return received_ <= 256 * bodyLimit_ ? MHD_YES : MHD_NO;
    }
    if (received_ > bodyLimit_) return send(api::bodyTooLarge(bodyLimit_).response());
    if (!std::exchange(isHandled_, true)) {
      // The library does not watch the socket of a request that waits for its answer.
      request_.isAbandoned = [weak = weak_from_this()] {
        const auto self = weak.lock();
        return !self || hasHungUp(self->connection_.socket);
      };
      server_.sealing_.handle(std::exchange(request_, {}),
                              [weak = weak_from_this()](api::Response response) {
                                if (const auto self = weak.lock()) {
                                  self->response_ = std::move(response);
                                  self->resume();
                                }
                              });
    }
    connection_.isWaiting = !response_;
    if (response_) return send(*std::exchange(response_, std::nullopt));
    suspend();
    return MHD_YES;
  }

  /// False if it was not suspended.
  bool unsuspend() {
    if (isSuspended_) MHD_resume_connection(handle_);
    return std::exchange(isSuspended_, false);
  }

  // The library neither counts a resumed connection in its timeout nor wakes us for one.
  void resume() {
    if (unsuspend())
      server_.daemons_.runSoon(
          MHD_get_connection_info(handle_, MHD_CONNECTION_INFO_DAEMON)->daemon);
  }

  void finish() {
    if (stream_) stream_->wake = [] {};
    server_.connections_.endStream(connection_);
    if (isProxied_) server_.connections_.reassign(connection_, kNoVisitor);
    connection_.lastUsed = Clock::now();
    if (!mustDrain_ || server_.drains_.use_count() > kMaxDrains) return;
    const auto close = [held = server_.drains_](kit::Descriptor* socket) { delete socket; };
    drainAndClose(server_.scheduler_,
                  {new kit::Descriptor(fcntl(connection_.socket, F_DUPFD_CLOEXEC, 0)), close},
                  Clock::now() + kLongestDrain);
  }

 private:
  void suspend() {
    isSuspended_ = true;
    MHD_suspend_connection(handle_);
  }

  MHD_Result send(api::Response response) {
    if (response.stream && !server_.connections_.startStream(connection_, response.stream)) {
      response = api::Refusal(api::Status::TooMany, "too many event streams are open").response();
    }
    stream_ = response.stream;
    if (stream_) stream_->wake = [this] { resume(); };
    MHD_Response* made =
        stream_
            ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, kStreamBytes, read, this, nullptr)
            : MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                              MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(made, "Content-Type", response.type.c_str());
    for (const auto& [name, value] : kSafetyHeaders) MHD_add_response_header(made, name, value);
    // Otherwise nginx holds events back until they fill its buffer.
    if (stream_) MHD_add_response_header(made, "X-Accel-Buffering", "no");
    for (const auto& [name, value] : response.headers) {
      MHD_add_response_header(made, name.c_str(), value.c_str());
    }
    const auto result = MHD_queue_response(handle_, static_cast<unsigned>(response.status), made);
    MHD_destroy_response(made);
    return result;
  }

  static ssize_t read(void* context, std::uint64_t /*position*/, char* buffer, std::size_t size) {
    Exchange& self = *static_cast<Exchange*>(context);
    const std::size_t filled = self.stream_->read({buffer, size});
    if (filled == 0 && self.stream_->isEnded()) return MHD_CONTENT_READER_END_OF_STREAM;
    if (filled == 0) self.suspend();
    return static_cast<ssize_t>(filled);
  }

  HttpServer& server_;
  MHD_Connection* handle_;
  Connection& connection_;
  bool isProxied_;
  api::Request request_;
  std::size_t bodyLimit_;
  std::size_t received_ = 0;
  std::optional<api::Response> response_;
  std::shared_ptr<api::Stream> stream_;
  bool isHandled_ = false;
  bool isSuspended_ = false;
  bool mustDrain_ = false;
};

struct HttpServer::Callbacks {
  static void connection(void* context, MHD_Connection* handle, void** ours,
                         MHD_ConnectionNotificationCode what) {
    HttpServer& server = *static_cast<HttpServer*>(context);
    if (what == MHD_CONNECTION_NOTIFY_CLOSED) {
      return server.connections_.close(*static_cast<Connection*>(*ours));
    }
    const int socket =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    const std::string peer = peerOf(handle);
    *ours = &server.connections_.open(socket, server.proxy_.isAt(peer) ? kNoVisitor : peer);
  }

  static MHD_Result request(void* context, MHD_Connection* handle, const char* path,
                            const char* method, const char* version, const char* part,
                            std::size_t* partSize, void** ours) {
    if (*ours != nullptr) {
      return static_cast<Exchange*>(*ours)->advance({part, std::exchange(*partSize, 0)});
    }
    HttpServer& server = *static_cast<HttpServer*>(context);
    const auto exchange =
        std::make_shared<Exchange>(server, handle, headOf(handle, method, path, version));
    server.exchanges_.insert(exchange);
    *ours = exchange.get();
    return exchange->begin();
  }

  static void completed(void* context, MHD_Connection* /*handle*/, void** ours,
                        MHD_RequestTerminationCode /*why*/) {
    if (*ours == nullptr) return;
    const auto exchange = static_cast<Exchange*>(std::exchange(*ours, nullptr))->shared_from_this();
    exchange->finish();
    static_cast<HttpServer*>(context)->exchanges_.erase(exchange);
  }
};

HttpServer::HttpServer(AsioScheduler& scheduler, kit::Descriptor listener, const Options& options,
                       Sealing& sealing)
    : scheduler_(scheduler),
      sealing_(sealing),
      proxy_(options.access, options.routes.warn),
      connections_(options.routes.limits),
      // It takes a few more than our limit, so that a newcomer gets in and replaces an idle one.
      daemons_(scheduler, noticingLostPeers(std::move(listener)),
               options.routes.limits.connections + 24,
               [this, idle = options.routes.limits.idleConnection] { return startDaemon(idle); }) {
  sendHeartbeats();
}

HttpServer::~HttpServer() {
  // The library will not stop while a connection is suspended.
  for (const auto& exchange : exchanges_) exchange->unsuspend();
}

MHD_Daemon* HttpServer::startDaemon(std::chrono::seconds idleLimit) {
  // clang-format off
  return MHD_start_daemon(
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_NO_LISTEN_SOCKET, 0, nullptr, nullptr,
      Callbacks::request, this,
      MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(idleLimit.count()),
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionBytes,
      MHD_OPTION_NOTIFY_CONNECTION, Callbacks::connection, this,
      MHD_OPTION_NOTIFY_COMPLETED, Callbacks::completed, this,
      MHD_OPTION_END);
  // clang-format on
}

// The library's own timeouts are of many seconds, so this also runs it often enough for those.
void HttpServer::sendHeartbeats() {
  connections_.sendHeartbeats();
  daemons_.runAllSoon();
  scheduler_.post([this] { sendHeartbeats(); }, kHeartbeat);
}

}  // namespace battleship::web
