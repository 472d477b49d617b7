#pragma once

#include "kit/terminal/prompter.h"

namespace battleship::ui {

using kit::Choice, kit::plainPrompter, kit::Prompter, kit::Question;

/// The kit's, with a ship above it.
[[nodiscard]] std::unique_ptr<Prompter> fullScreenPrompter();

}  // namespace battleship::ui
