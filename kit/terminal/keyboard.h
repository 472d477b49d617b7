#pragma once

#include <optional>

#include "kit/terminal/input.h"

namespace kit {

// The input side of `Terminal`. Both need ncurses to be running.

/// Teaches ncurses the sequences that terminals send whatever their terminfo entry says.
void defineKeys();

/// The next input that has arrived; it does not wait.
[[nodiscard]] std::optional<Input> readInput();

}  // namespace kit
