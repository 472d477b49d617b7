#pragma once

#include <set>

#include "battleship/web/asio_scheduler.h"
#include "battleship/web/http/connections.h"
#include "battleship/web/http/daemons.h"
#include "battleship/web/http/proxy.h"
#include "battleship/web/sealing/sealing.h"
#include "kit/files/files.h"

namespace battleship::web {

/// HTTP over libmicrohttpd, on the scheduler's loop. It hands each whole request to `Sealing`.
class HttpServer {
 public:
  HttpServer(AsioScheduler& scheduler, kit::Descriptor listener, const Options& options,
             Sealing& sealing);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

 private:
  class Exchange;
  struct Callbacks;

  [[nodiscard]] MHD_Daemon* startDaemon(std::chrono::seconds idleLimit);
  void sendHeartbeats();

  AsioScheduler& scheduler_;
  Sealing& sealing_;
  Proxy proxy_;
  Connections connections_;
  std::set<std::shared_ptr<Exchange>> exchanges_;
  /// Each socket that is being drained holds a copy.
  std::shared_ptr<int> drains_ = std::make_shared<int>();
  /// It is the last, since it calls back as it stops.
  Daemons daemons_;
};

}  // namespace battleship::web
