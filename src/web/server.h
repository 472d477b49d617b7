#pragma once

#include <functional>
#include <memory>

#include "battleship/web/options.h"

namespace asio {
class io_context;
}

namespace battleship::api {
class Api;
}

namespace battleship::web {

/// Serves the page and its routes until it is destroyed. It belongs to the one thread that runs
/// `context`, which must outlive it.
class Server {
 public:
  /// It is listening when this returns, or it has thrown.
  Server(asio::io_context& context, Options options);
  ~Server();

  /// `http://ADDRESS:PORT/`, as others on the network would type it.
  [[nodiscard]] const std::string& link() const;
  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] api::Api& api();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

/// Runs a server on this thread until Ctrl-C or SIGTERM. `ready` gets its link, and `stopping` is
/// called before it waits for its workers. A second signal does not wait for them.
void serveUntilSignal(const Options& options, const std::function<void(const std::string&)>& ready,
                      const std::function<void()>& stopping);

}  // namespace battleship::web
