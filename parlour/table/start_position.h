#pragma once

#include <string>
#include <vector>

#include "kit/commands/command.h"
#include "parlour/rules/checkers.h"
#include "parlour/rules/reversi.h"

// Where a game, a count or a search starts: at `--position` or the usual start, after `--moves`.

namespace parlour {

/// None for a game that always starts alike.
[[nodiscard]] std::vector<kit::Option> startOptions(const std::string& game);
[[nodiscard]] bool hasStart(const kit::Arguments& options);

/// Both throw `InputError`.
[[nodiscard]] Reversi reversiStart(const kit::Arguments& options);
[[nodiscard]] Checkers checkersStart(const kit::Arguments& options, bool isCasual = false);

}  // namespace parlour
