#pragma once

#include "battleship/api/api.h"
#include "battleship/web/access_check.h"
#include "battleship/web/sealing/sessions.h"

namespace battleship::web {

/// Stands between HTTP and the routes. It opens the page's sealed requests and seals what answers
/// them. It passes every other request on to the routes or the page's files as it is.
/// docs/web.md has the format.
class Sealing {
 public:
  /// Each takes about 350 bytes.
  static constexpr std::size_t kSessions = 16'384;

  /// The page names its files under `publicPath`.
  Sealing(api::Api& api, const AccessCheck& access, std::size_t sessions = kSessions,
          std::string publicPath = {})
      : api_(api), access_(access), sessions_(sessions), publicPath_(std::move(publicPath)) {}

  /// Throws nothing.
  void handle(const api::Request& request, const api::Reply& reply);
  /// How long the body of a request to `path` may be. A sealed one also holds headers and padding.
  [[nodiscard]] std::size_t bodyLimit(std::string_view path) const;

 private:
  void handleOpen(const api::Request& request, const api::Reply& reply);
  [[nodiscard]] api::Response openSession(const api::Request& request);
  void forward(const api::Request& outer, const api::Reply& reply);

  api::Api& api_;
  const AccessCheck& access_;
  SealedSessions sessions_;
  std::string publicPath_;
};

}  // namespace battleship::web
