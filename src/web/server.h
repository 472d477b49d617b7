#pragma once

#include <functional>

#include "battleship/web/disk.h"
#include "battleship/web/http/connections.h"
#include "battleship/web/http/http_server.h"

namespace battleship::web {

/// Serves the page and its routes until it is destroyed. It belongs to the one thread that runs
/// `context`, which must outlive it.
class Server {
 public:
  /// It is listening when this returns, or it has thrown.
  Server(asio::io_context& context, Options options);
  /// The jobs use the other parts, so they end first.
  ~Server() { scheduler_.stop(); }

  [[nodiscard]] const Links& links() const { return links_; }
  [[nodiscard]] std::uint16_t port() const { return listener_.port; }
  [[nodiscard]] api::Api& api() { return api_; }

 private:
  [[nodiscard]] api::Environment environment();

  Options options_;
  kit::Listener listener_;
  Links links_;
  AsioScheduler scheduler_;
  Disk disk_;
  AccessCheck access_;
  api::Api api_;
  Sealing sealing_;
  HttpServer http_;
};

/// Runs a server on this thread until Ctrl-C or SIGTERM. `ready` gets its links, and `stopping` is
/// called before it waits for its workers. A second signal does not wait for them.
void serveUntilSignal(const Options& options, const std::function<void(const Links&)>& ready,
                      const std::function<void()>& stopping);

}  // namespace battleship::web
