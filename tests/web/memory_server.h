#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "battleship/web/routes/api.h"
#include "support/scratch_folder.h"

namespace battleship::test {

/// The routes with no sockets, on the caller's thread.
class MemoryServer {
 public:
  explicit MemoryServer(const web::Limits& limits = {})
      : api({.folder = folder.path(),
             .limits = limits,
             .reviewData = [](const auto&, const Review&) { return "{}"; }},
            loop, "http://127.0.0.1:7421/", false) {}

  web::Response ask(const web::Request& request) {
    std::optional<web::Response> response;
    api.handle(request, [&](web::Response given) { response = std::move(given); });
    for (; !response; loop.run()) loop.wait(-1, std::chrono::seconds(1));
    return *response;
  }

  /// A POST if it has a body.
  web::Response ask(const std::string& route, const std::string& token = "",
                    const kit::Json& body = {}) {
    web::Request request{.method = body.is_null() ? "GET" : "POST",
                         .path = "/api/" + route,
                         .headers = {{"host", "localhost"}},
                         .body = body.dump()};
    if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
    return ask(request);
  }

  ScratchFolder folder;
  web::Loop loop;
  web::Api api;
};

/// A token whose digits are all the same.
inline std::string tokenOf(char digit) { return std::string().append(32, digit); }

/// The route of the match that `token` creates.
inline std::string matchOf(const std::string& token) {
  return "matches/" + web::Token::idFor(token);
}

inline std::string readAll(web::Stream& stream) {
  std::string bytes(1 << 17, ' ');
  bytes.resize(stream.read(bytes));
  return bytes;
}

}  // namespace battleship::test
