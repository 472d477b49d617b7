#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include "kit/data/fields.h"

namespace battleship::api {

class Stream;

enum class Status : unsigned {
  Ok = 200,
  Created = 201,
  NoContent = 204,
  BadRequest = 400,
  Unauthorized = 401,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  Conflict = 409,
  TooLarge = 413,
  TooMany = 429,
  Unavailable = 503,
};

using kit::Fields;
using kit::requireField;
using kit::TextMap;

/// Empty if there is none.
[[nodiscard]] inline std::string valueOf(const TextMap& map, std::string_view key) {
  const auto found = map.find(key);
  return found == map.end() ? std::string() : found->second;
}

struct Request {
  std::string method{};
  std::string path{};
  TextMap query{};
  /// By their names in lower case.
  TextMap headers{};
  std::string body{};
  /// The caller's address.
  std::string address{};
  /// Whether the caller has hung up. A request that waits long asks this before it acts.
  std::function<bool()> isAbandoned = [] { return false; };
};

struct Response {
  Status status = Status::Ok;
  std::string body{};
  std::string type = "application/json";
  TextMap headers{};
  /// Events, in place of a body.
  std::shared_ptr<Stream> stream{};
};

/// A route calls this once, on the loop, now or later.
using Reply = std::function<void(Response)>;

/// A request that is turned down, with the cause to tell the caller.
class Refusal : public std::runtime_error {
 public:
  /// `field` is the key of the body that is at fault, if one is.
  Refusal(Status status, const std::string& cause, std::string field = {})
      : std::runtime_error(cause), status_(status), field_(std::move(field)) {}

  [[nodiscard]] Response response() const;

 private:
  Status status_;
  std::string field_;
};

[[nodiscard]] Refusal bodyTooLarge(std::size_t limit);
/// The response to a request that failed through no fault of its caller's.
[[nodiscard]] Response storageFailure();

}  // namespace battleship::api
