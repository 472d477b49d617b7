#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "battleship/store/database.h"
#include "battleship/web/routes/api.h"
#include "support/scratch_folder.h"

namespace battleship::test {

inline constexpr const char* kSmall = "classic,rows=3,columns=3,fleet=2+1";
inline constexpr const char* kSmallFleet = "A1-A2 C3-C3";

/// A POST if it has a body.
inline web::Request requestFor(const std::string& route, const std::string& token,
                               const kit::Json& body, const std::string& address = "10.0.0.1") {
  web::Request request{.method = body.is_null() ? "GET" : "POST",
                       .path = "/api/" + route,
                       .headers = {{"host", "localhost"}},
                       .body = body.dump(),
                       .address = address};
  if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
  return request;
}

/// The routes with no sockets, on the caller's thread.
class MemoryServer {
 public:
  using Prepare = std::function<void(const std::filesystem::path& folder)>;

  /// `prepare` may fill the folder before the server starts.
  explicit MemoryServer(const web::Limits& limits = {}, const Prepare& prepare = {})
      : api(optionsFor(limits, prepare), loop, "http://127.0.0.1:7421/", false) {}

  void runUntil(const std::function<bool()>& isDone) {
    for (; !isDone(); loop.run()) loop.wait(-1, std::chrono::seconds(1));
  }

  web::Response ask(const web::Request& request) {
    std::optional<web::Response> response;
    api.handle(request, [&](web::Response given) { response = std::move(given); });
    runUntil([&] { return response.has_value(); });
    return *response;
  }

  web::Response ask(const std::string& route, const std::string& token = "",
                    const kit::Json& body = {}) {
    return ask(requestFor(route, token, body));
  }

  ScratchFolder folder;
  web::Loop loop;
  web::Api api;

 private:
  [[nodiscard]] web::Options optionsFor(const web::Limits& limits, const Prepare& prepare) const {
    if (prepare) prepare(folder.path());
    web::Options options{.folder = folder.path(), .limits = limits};
    options.database = std::make_shared<store::Database>(folder.path());
    return options;
  }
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
