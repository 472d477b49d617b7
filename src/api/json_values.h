#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "kit/data/json.h"

namespace battleship::api {

/// The routes give null for a text that is not there, which the code keeps as an empty one.
[[nodiscard]] inline kit::Json textOrNull(const std::string& text) {
  return text.empty() ? kit::Json() : kit::Json(text);
}

}  // namespace battleship::api
