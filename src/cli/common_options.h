#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "battleship/cli/command.h"
#include "battleship/core/rules.h"

namespace battleship::cli {

// Options that several commands take, so that each is spelled and read one way.

[[nodiscard]] Option rulesOption();
[[nodiscard]] Option seedOption();
[[nodiscard]] Option threadsOption();
[[nodiscard]] Option jsonOption();
[[nodiscard]] Option plainOption();

/// The default rules unless given; refused if no fleet fits them.
[[nodiscard]] Rules rulesOf(const Arguments& arguments);
/// Random unless given.
[[nodiscard]] std::uint64_t seedOf(const Arguments& arguments);
/// Every core unless given.
[[nodiscard]] int threadsOf(const Arguments& arguments);
/// True unless `--plain` or `--json` is given, or input or output is no capable terminal.
[[nodiscard]] bool wantsFullScreen(const Arguments& arguments);

/// Prints `object` as the one line that `--json` allows.
void printJson(const nlohmann::ordered_json& object);

}  // namespace battleship::cli
