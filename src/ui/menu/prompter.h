#pragma once

#include "battleship/core/rules.h"
#include "kit/terminal/prompter.h"

namespace battleship::ui {

using kit::Choice, kit::plainPrompter, kit::Prompter, kit::Question;

/// The kit's, with a ship above it.
[[nodiscard]] std::unique_ptr<Prompter> fullScreenPrompter();

/// Lets the user pick a preset by its picture, or change any key of `rules`. A fleet fits the
/// result.
[[nodiscard]] Rules chooseRules(Prompter& prompter, const Rules& rules,
                                const std::string& title = "Rules");

}  // namespace battleship::ui
