#pragma once

#include <cstdint>

#include "kit/commands/command.h"

namespace kit {

// Options that mean the same in every program.

[[nodiscard]] Option jsonOption();
[[nodiscard]] Option plainOption();

/// `--seed`, or a fresh one.
[[nodiscard]] std::uint64_t seedOf(const Arguments& arguments);
/// Whether input and output are a capable terminal, and `--plain` is not given.
[[nodiscard]] bool wantsFullScreen(const Arguments& arguments);

}  // namespace kit
