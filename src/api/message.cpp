#include "battleship/api/message.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/data/json.h"

namespace battleship::api {

Response Refusal::response() const {
  kit::Json object{{"error", what()}};
  if (field_ != nullptr) object["field"] = field_;
  Response response{status_, kit::compact(object)};
  if (status_ == Status::TooMany || status_ == Status::Unavailable) {
    response.headers["Retry-After"] = "1";
  }
  return response;
}

Refusal bodyTooLarge(std::size_t limit) {
  return {Status::TooLarge, fmt::format("a body has at most {} bytes", limit)};
}

Response storageFailure() {
  return Refusal(Status::Unavailable, "the server cannot read or write its files").response();
}

}  // namespace battleship::api
