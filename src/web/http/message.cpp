#include "battleship/web/http/message.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "kit/data/json.h"

namespace battleship::web {

Response Refusal::response() const {
  Response response{status_, kit::compact({{"error", what()}})};
  if (status_ == Status::TooMany || status_ == Status::Unavailable) {
    response.headers["Retry-After"] = "1";
  }
  return response;
}

Refusal bodyTooLarge(std::size_t limit) {
  return {Status::TooLarge, fmt::format("a body has at most {} bytes", limit)};
}

}  // namespace battleship::web
