#pragma once

#include <set>

#include "battleship/web/http/connections.h"
#include "battleship/web/http/message.h"

struct MHD_Daemon;

namespace battleship::web {

/// HTTP over libmicrohttpd, with no thread of its own. It knows no route.
class HttpServer {
 public:
  /// Gets each whole request, and must not throw.
  using Handler = std::function<void(const Request&, const Reply&)>;
  /// How long the body of a request to a path may be.
  using BodyLimit = std::function<std::size_t(std::string_view path)>;

  HttpServer(Loop& loop, kit::Descriptor listener, const Limits& limits, Handler handler,
             BodyLimit bodyLimit);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  /// Waits for a socket or a task of the loop, and does all that is due.
  void step();

 private:
  class Exchange;
  struct Callbacks;

  Loop& loop_;
  Handler handler_;
  BodyLimit bodyLimit_;
  Connections connections_;
  std::set<std::shared_ptr<Exchange>> exchanges_;
  /// Each socket that is being drained holds a copy.
  std::shared_ptr<int> drains_ = std::make_shared<int>();
  Clock::time_point nextHeartbeat_;
  bool hasResumed_ = false;
  MHD_Daemon* daemon_;
};

}  // namespace battleship::web
