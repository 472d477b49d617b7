#pragma once

#include "battleship/web/http/message.h"
#include "battleship/web/sealing/sessions.h"

namespace battleship::web {

class Api;

/// Stands between HTTP and the routes. It opens the page's sealed requests and seals what answers
/// them, and passes every other request on as it is. docs/sealed-page.md has the format.
class Sealing {
 public:
  /// Each takes about 350 bytes.
  static constexpr std::size_t kSessions = 16'384;

  explicit Sealing(Api& api, std::size_t sessions = kSessions) : api_(api), sessions_(sessions) {}

  /// Throws nothing.
  void handle(const Request& request, const Reply& reply);
  /// How long the body of a request to `path` may be. A sealed one also holds headers and padding.
  [[nodiscard]] std::size_t bodyLimit(std::string_view path) const;

 private:
  [[nodiscard]] Response openSession(const Request& request);
  void forward(const Request& outer, const Reply& reply);
  [[nodiscard]] Request readInner(std::string_view contents, const Request& outer) const;

  Api& api_;
  SealedSessions sessions_;
};

}  // namespace battleship::web
