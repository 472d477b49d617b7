#pragma once

#include "battleship/core/rules.h"
#include "battleship/ui/menu/prompter.h"

namespace battleship::ui {

/// Lets the user pick a preset by its picture, or change any key of `rules`. A fleet fits the
/// result.
[[nodiscard]] Rules chooseRules(Prompter& prompter, const Rules& rules,
                                const std::string& title = "Rules");

}  // namespace battleship::ui
