#pragma once

#include <set>

#include "battleship/api/message.h"
#include "battleship/web/asio_scheduler.h"
#include "battleship/web/http/connections.h"
#include "kit/files/files.h"

struct MHD_Daemon;

namespace battleship::web {

/// HTTP over libmicrohttpd, on the scheduler's loop. It knows no route.
class HttpServer {
 public:
  /// Gets each whole request, and must not throw.
  using Handler = std::function<void(const api::Request&, const api::Reply&)>;
  /// How long the body of a request to a path may be.
  using BodyLimit = std::function<std::size_t(std::string_view path)>;

  HttpServer(AsioScheduler& scheduler, kit::Descriptor listener, const api::Limits& limits,
             Handler handler, BodyLimit bodyLimit);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

 private:
  class Exchange;
  struct Callbacks;
  struct Events;

  void awaitEvents();
  void sendHeartbeats();
  /// Lets the library do all that is due, after the loop's present task.
  void runSoon();
  void run();

  AsioScheduler& scheduler_;
  Handler handler_;
  BodyLimit bodyLimit_;
  Connections connections_;
  std::set<std::shared_ptr<Exchange>> exchanges_;
  /// Each socket that is being drained holds a copy.
  std::shared_ptr<int> drains_ = std::make_shared<int>();
  bool isRunDue_ = false;
  MHD_Daemon* daemon_;
  std::shared_ptr<Events> events_;
};

}  // namespace battleship::web
