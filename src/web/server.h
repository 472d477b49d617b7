#pragma once

#include <memory>
#include <thread>

#include "battleship/web/http/loop.h"
#include "battleship/web/options.h"

namespace battleship::web {

class Hall;

/// Serves the page and its routes, on a thread of its own, until it is destroyed.
class Server {
 public:
  /// It is listening when this returns, or it has thrown. With `host`, it serves only the table
  /// that `host` opens in the hall; that is called before any request is taken, with the port.
  explicit Server(Options options, const std::function<void(Hall&, std::uint16_t)>& host = {});
  ~Server();

  /// `http://ADDRESS:PORT/`, as others on the network would type it.
  [[nodiscard]] const std::string& link() const;

  /// Runs `task` on the server's thread, waits for it, and throws what it throws.
  void call(const Task& task);
  [[nodiscard]] Loop& loop();
  /// Whether someone waits for a review.
  [[nodiscard]] bool isReviewing();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
  std::thread thread_;
};

}  // namespace battleship::web
