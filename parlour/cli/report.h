#pragma once

#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "kit/commands/command.h"
#include "kit/data/json.h"

namespace parlour {

/// Prints a command's result, in words or with `--json` as an object.
inline int report(const kit::Arguments& arguments, const std::string& words,
                  const kit::Json& object) {
  std::cout << (arguments.has("json") ? kit::compact(object) : words) << '\n';
  return kit::kExitDone;
}

}  // namespace parlour
