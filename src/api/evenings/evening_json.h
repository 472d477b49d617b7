#pragma once

#include <string>

#include "kit/data/json.h"

namespace battleship::api {

class Evening;

// The keys are a promise to programs. docs/web.md lists them.

[[nodiscard]] std::string eveningJson(const Evening& evening, int viewer);
/// For the list of evenings.
[[nodiscard]] kit::Json summaryJson(const Evening& evening);

}  // namespace battleship::api
